package line

// An automaton accepts the lines that fit one clue. Its states spell the runs
// with a gap between them and at each end, so the clue 2 1 has the states
// ".##.#.". Each cell moves it on by one state. A gap may repeat, and one between
// two colours may be skipped. A set of states is a bit set, and one shift
// advances all of them at once.
type automaton struct {
	states   int
	words    []word
	coloured bool
}

// A word describes 64 states.
type word struct {
	gaps     uint64
	touching uint64 // the starts of the runs that need no gap before them

	// The states that a cell can be in, by its first four colours and by each further four.
	first nibble
	more  []nibble
}

// A nibble holds, for each set of four colours, the states that have one of them.
type nibble [16]uint64

func newAutomaton(clue Clue, colours int) automaton {
	states := 1
	for _, length := range clue.Lengths {
		states += length + 1
	}
	a := automaton{states, make([]word, (states+63)/64), colours > 1}
	state := 0
	add := func(colour uint8, count int) {
		for ; count > 0; count, state = count-1, state+1 {
			*a.words[state/64].having(colour) |= 1 << (state % 64)
		}
	}
	for i := range a.words {
		a.words[i].more = make([]nibble, colours/4)
	}
	add(0, 1)
	for j, length := range clue.Lengths {
		if j > 0 && clue.Gap(j-1) == 0 {
			a.words[state/64].touching |= 1 << (state % 64)
		}
		add(clue.Colour(j), length)
		add(0, 1)
	}
	for i := range a.words {
		w := &a.words[i]
		w.gaps = *w.having(0)
		w.first.complete()
		for j := range w.more {
			w.more[j].complete()
		}
	}
	return a
}

// complete fills in the sets of several colours from those of one.
func (n *nibble) complete() {
	for set := 1; set < len(n); set++ {
		n[set] = n[set&-set] | n[set&(set-1)]
	}
}

// having returns the states that have one colour.
func (w *word) having(colour uint8) *uint64 {
	if colour < 4 {
		return &w.first[1<<(colour%4)]
	}
	return &w.more[colour/4-1][1<<(colour%4)]
}

// allowed returns the states that a cell can be in.
func (w *word) allowed(c Cell) uint64 {
	states := w.first[c%16]
	for i := 0; c >= 16; i++ {
		c /= 16
		states |= w.more[i][c%16]
	}
	return states
}
