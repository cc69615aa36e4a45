package grid

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

// A setter makes one puzzle by local search. It drafts again just where there is a
// doubt, and keeps the new draft unless that is worse.
type setter struct {
	ctx    context.Context
	puzzle *cluesat.Puzzle[*Board, *Marks]
	rand   *rand.Rand
	blank  *Board
	level  play.Level // to aim at
	strict bool       // whether no other level will do
	effort int
}

// Effort is counted in work, not in time, so that a seed always gives the same
// puzzle. Its unit is a literal that is loaded or propagated.
const (
	draftEffort = 12         // for each place of the board
	usualEffort = 10_000_000 // the most for a board of 100 cells
	climbs      = 8          // each may spend its share of that without a gain
	doggedness  = 8          // how much more on a larger board if any level will do, when success is a matter of time
)

func (s *setter) mostEffort() int {
	cells := max(s.blank.Width*s.blank.Height, 36)
	effort := usualEffort / 100 * cells * max(cells/200, 1)
	if !s.strict && cells > 100 {
		return doggedness * effort
	}
	return effort
}

// A review says how far a draft is from a puzzle.
type review struct {
	doubts []doubt
	pins   int // how many marks would have to be given for it to have one answer
	stuck  int // with none, how many a player of the level could not decide
}

func (r review) better(than review) bool {
	return r.pins < than.pins || r.pins == than.pins && r.stuck < than.stuck
}

func (s *setter) set() (*Board, error) {
	for s.effort < s.mostEffort() {
		if puzzle, err := s.climb(); puzzle != nil || err != nil {
			return puzzle, err
		}
	}
	what := fmt.Sprintf("%dx%d %s", s.blank.Width, s.blank.Height, s.puzzle.Name)
	if s.strict {
		return nil, cluesat.Usagef("no %v %s was found; try another size or difficulty", s.level, what)
	}
	return nil, cluesat.Usagef("no %s with just one answer was found; try another size", what)
}

// climb improves a first draft until it gives a puzzle, or gains no more.
func (s *setter) climb() (*Board, error) {
	var kept *Draft
	last := review{pins: math.MaxInt32}
	best, patience := last, s.mostEffort()/climbs
	stride := 0.0 // how many more doubts than one to take at once
	for until := s.effort + patience; s.effort < min(until, s.mostEffort()); {
		doubts := Shuffled(s.rand, last.doubts)
		taken := min(len(doubts), 1+int(stride))
		d, err := s.draft(kept, doubts[:taken])
		if err != nil {
			return nil, err
		}
		stride /= 2
		if d == nil {
			continue
		}
		// A step back now and then leads out of dead ends.
		luck := s.rand.ExpFloat64()
		bearable := review{pins: last.pins + int(luck/3), stuck: last.stuck + int(4*luck)}
		puzzle, r, err := s.review(d, doubts[taken:], bearable.pins)
		if puzzle != nil || err != nil {
			return puzzle, err
		}
		if r.doubts != nil && !bearable.better(r) {
			kept, last, stride = d, r, min(1.5*float64(taken), float64(r.pins)/4)
		}
		if last.better(best) {
			best, until = last, s.effort+patience
		}
	}
	return nil, nil
}

// review returns the puzzle that a draft gives, or else what is wrong with it. If
// there are no doubts either, the draft is of no use.
func (s *setter) review(d *Draft, known []doubt, mostPins int) (*Board, review, error) {
	if doubts, ok, err := d.pinDown(known, mostPins); !ok || len(doubts) > 0 {
		return nil, review{doubts: doubts, pins: len(doubts)}, err
	}
	b, spare := d.Board, d.Genre.Maker.Spare != nil
	if !spare && !s.strict {
		return b, review{}, nil
	}
	g, err := s.grade(b, d.literals)
	if err != nil || s.strict && g.level > s.level {
		return nil, review{doubts: []doubt{{places: g.stuck}}, stuck: len(g.stuck)}, err
	}
	if spare {
		if b, err = s.thin(d, g); err != nil {
			return nil, review{}, err
		}
		if !s.strict {
			return s.ifUnique(b)
		}
		g, err = s.grade(b, d.literals)
	}
	switch {
	case err != nil || len(g.Answers) != 1:
		return nil, review{}, err
	case g.level != s.level: // any part may change, and a nearer level is a gain
		missed := max(s.level-g.level, 1)
		return nil, review{doubts: []doubt{{places: b.Cells()}}, stuck: int(missed) * len(d.spots)}, nil
	}
	return b, review{}, nil
}

// ifUnique solves the board as it is printed, since a clue that is switched off may differ from none.
func (s *setter) ifUnique(b *Board) (*Board, review, error) {
	game, err := s.game(b)
	if err != nil || len(game.Answers) != 1 {
		return nil, review{}, err
	}
	return b, review{}, nil
}
