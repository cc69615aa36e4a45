package grid

import (
	"iter"
	"slices"
)

// A flood finds connected places. It keeps its memory from one use to the next,
// since a search judges a board millions of times.
type flood struct {
	*Board
	round   uint32
	reached []uint32 // by index, the round that last came here
	queue   []Place
}

// Flood returns the places that can be reached from some first ones, nearest first,
// by steps on the board that may approves. The next Flood or Areas overwrites them.
func (f *flood) Flood(may func(from, to Place) bool, first ...Place) []Place {
	f.restart()
	return f.spread(may, first...)
}

// Flooded reports whether the last Flood came to a place.
func (f *flood) Flooded(p Place) bool { return f.reached[f.index(p)] == f.round }

// HasRoom reports whether a Flood from a place would come to so many places, that one included.
func (f *flood) HasRoom(size int, may func(from, to Place) bool, first Place) bool {
	return len(f.Flood(func(from, to Place) bool { return len(f.queue) < size && may(from, to) }, first)) >= size
}

// FloodedAll reports whether the last Flood came to each of the places that it must,
// and otherwise blames one.
func (m *Marks) FloodedAll(places []Place, must func(Place) bool) bool {
	i := slices.IndexFunc(places, func(p Place) bool { return !m.Flooded(p) && must(p) })
	return i < 0 || m.Blame(places[i])
}

// Areas yields each connected area of the cells that within approves. The loop's
// body must not flood.
func (f *flood) Areas(within func(cell Place) bool) iter.Seq[[]Place] {
	return func(yield func([]Place) bool) {
		f.restart()
		may := func(_, to Place) bool { return within(to) }
		for row := range f.Height {
			for column := range f.Width {
				if cell := Cell(row, column); !f.Flooded(cell) && within(cell) && !yield(f.spread(may, cell)) {
					return
				}
			}
		}
	}
}

func (f *flood) restart() {
	f.round++
	if f.round <= 1 {
		f.round, f.reached = 1, make([]uint32, f.indices())
	}
}

func (f *flood) spread(may func(from, to Place) bool, first ...Place) []Place {
	f.queue = append(f.queue[:0], first...)
	for _, p := range first {
		f.reached[f.index(p)] = f.round
	}
	for i := 0; i < len(f.queue); i++ {
		from := f.queue[i]
		for _, d := range Directions {
			if to := from.Step(d); f.Has(to) && !f.Flooded(to) && may(from, to) {
				f.reached[f.index(to)] = f.round
				f.queue = append(f.queue, to)
			}
		}
	}
	return f.queue
}
