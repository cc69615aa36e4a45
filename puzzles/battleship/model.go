package battleship

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// The names of the answer.
const (
	shipName = "ship" // for each cell, row by row, whether a ship is there
	siteName = "site" // where ships may touch: for each of the sites, whether a ship lies in it
)

// sites lists where a ship of the fleet could lie if there were no shots: long ships
// first, and then in reading order, which is a good order to try them in.
func (in Instance) sites() (sites []Ship) {
	for length := min(len(in.Fleet), maxSize); length > 0; length-- {
		for i := 0; i < in.area() && in.ships(length) > 0; i++ {
			for _, down := range []bool{false, true} {
				if s := (Ship{in.cell(i), length, down}); in.hasRoomFor(s) {
					sites = append(sites, s)
				}
			}
		}
	}
	return sites
}

// A chart holds the variables of the model.
type chart struct {
	Instance
	ship  []sat.Lit // by cell
	sites []Ship
	used  []sat.Lit // by site
}

func (ch *chart) at(row, column int) sat.Lit { return ch.in(Cell{row, column}) }

func (ch *chart) in(c Cell) sat.Lit {
	if !ch.has(c) {
		return sat.False
	}
	return ch.ship[ch.index(c)]
}

func model(b *encode.Builder, in Instance) {
	ch := &chart{Instance: in, ship: b.Bools(in.area()), sites: in.sites()}
	b.AnswerBools(shipName, ch.ship...)
	ch.postMisses(b)
	ch.addSites(b)
	for _, hit := range in.Hits {
		b.Clue(hitClue(hit), func() { b.Clause(ch.in(hit)) })
	}
	for _, sunk := range in.Sunk {
		b.Clue(sunkClue(sunk), func() { b.Clause(ch.usedIf(func(s Ship) bool { return s == sunk })...) })
	}

	covering := make([][]sat.Lit, in.area())
	for i, s := range ch.sites {
		for c := range s.cells() {
			covering[in.index(c)] = append(covering[in.index(c)], ch.used[i])
		}
	}
	b.Rule("the fleet has so many ships of each length", func() {
		for i, ships := range in.Fleet {
			b.Exactly(sat.Tally(ch.usedIf(func(s Ship) bool { return s.Length == i+1 })...), ships)
		}
	})
	b.Rule("a ship fills its cells", func() {
		for i, s := range ch.sites {
			for c := range s.cells() {
				b.Implies(ch.used[i], ch.in(c))
			}
		}
	})
	b.Rule("every other cell is water", func() {
		for i, ship := range ch.ship {
			b.Clause(append(covering[i], -ship)...)
		}
	})
	if in.Touching {
		b.AnswerBools(siteName, ch.used...)
		ch.keepOff(b, covering)
	} else {
		ch.keepApart(b)
	}
	ch.countShortestLast(b)
	b.Hint(slices.DeleteFunc(slices.Clone(ch.used), func(l sat.Lit) bool { return l == sat.False })...)
}

func (ch *chart) postMisses(b *encode.Builder) {
	ch.ship = slices.Clone(ch.ship)
	for _, miss := range ch.Misses {
		b.Clue(cmp.Or(ch.typed[miss], miss.String()), func() { b.Clause(-ch.in(miss)) })
		if b.Firm() {
			ch.ship[ch.index(miss)] = sat.False
		}
	}
}

// addSites gives a variable to each site that no miss has ruled out.
func (ch *chart) addSites(b *encode.Builder) {
	for _, s := range ch.sites {
		free := 0
		for free < s.Length && ch.in(s.cell(free)) != sat.False {
			free++
		}
		used := sat.False
		if free == s.Length {
			used = b.Bool()
		}
		ch.used = append(ch.used, used)
	}
}

// usedIf returns the variables of some sites.
func (ch *chart) usedIf(pick func(Ship) bool) (lits []sat.Lit) {
	for i, s := range ch.sites {
		if pick(s) {
			lits = append(lits, ch.used[i])
		}
	}
	return lits
}

// only keeps some of the clues, which are in the model's order.
func only(in Instance, kept []bool) Instance {
	in.Misses, kept = keep(in.Misses, kept)
	in.Hits, kept = keep(in.Hits, kept)
	in.Sunk, _ = keep(in.Sunk, kept)
	return in
}

func keep[T any](all []T, kept []bool) (some []T, rest []bool) {
	for i, item := range all {
		if kept[i] {
			some = append(some, item)
		}
	}
	return some, kept[len(all):]
}

func read(in Instance, values decode.Values) (p Placement) {
	if !in.Touching {
		return ShipsIn(inRows(values.Bools(shipName), in.Size))
	}
	sites := in.sites()
	for i, used := range values.Bools(siteName) {
		if used && i < len(sites) {
			p = append(p, sites[i])
		}
	}
	return p
}

// fact words a value as one more shot.
func fact(in Instance, name string, index, value int) string {
	switch {
	case name == shipName && value == isWater:
		return in.cell(index).String()
	case name == shipName:
		return hitClue(in.cell(index))
	case value == 1:
		return sunkClue(in.sites()[index])
	}
	return ""
}

func size(in Instance) int {
	literals := 20 * in.area()
	for length := 1; length <= maxSize; length++ {
		if in.ships(length) > 0 {
			literals += (in.rows()*max(in.Size-length+1, 0) + in.Size*max(in.rows()-length+1, 0)) * (3*length + 5)
		}
	}
	return literals
}
