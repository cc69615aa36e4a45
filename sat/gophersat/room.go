package gophersat

import "github.com/cluesat/cluesat/sat"

// A room adds up the space for clauses and their watchers, to be allocated at once.
// Growing the lists one by one would take most of the time of an easy puzzle.
type room struct {
	lists           []struct{ binary, long int32 } // by literal
	watchers, words int
}

func newRoom(vars int) *room { return &room{lists: make([]struct{ binary, long int32 }, 2*vars)} }

// count adds a clause of that length that starts with these literals.
func (r *room) count(first, second lit, length int) {
	r.watchers += 2
	if length == 2 {
		r.lists[first.not()].binary++
		r.lists[second.not()].binary++
		return
	}
	r.lists[first.not()].long++
	r.lists[second.not()].long++
	r.words += wordsFor(length)
}

// allocate replaces the watch lists of clauses by empty ones with that room.
func (s *search) allocate(r *room) {
	watchers := make([]watcher, r.watchers)
	for l, size := range r.lists {
		s.binary[l], watchers = watchers[:0:size.binary], watchers[size.binary:]
		s.long[l], watchers = watchers[:0:size.long], watchers[size.long:]
		if size.binary > 0 {
			r.words += wordsFor(1)
		}
	}
	s.arena = make(arena, r.words)
}

// reserveOccurrences does the same for the lists of limits, which must be empty.
func (s *search) reserveOccurrences(linears []sat.Linear) {
	s.startLimits()
	sizes, total := make([]int32, 2*s.Vars()), 0
	for _, c := range linears {
		below, above := c.Min > 0, c.Max < c.Total()
		for _, t := range c.Terms {
			if below {
				sizes[internal(-t.Lit)]++
				total++
			}
			if above {
				sizes[internal(t.Lit)]++
				total++
			}
		}
	}
	block := make([]occurrence, total)
	for l, size := range sizes {
		s.occurrences[l], block = block[:0:size], block[size:]
	}
}
