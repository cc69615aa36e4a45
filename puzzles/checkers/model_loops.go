package checkers

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// rank rules out loops in advance: each piece is captured at a later time than
// the one before it.
func (p *path) rank(b *encode.Builder) {
	var pieces [lattices]int
	for j, jump := range p.jumps {
		if j < p.reverse(j) {
			pieces[lattice(jump.from)]++
		}
	}
	b.Prefer(encode.Order)
	times := make([]encode.Int, len(p.jumps))
	for j, jump := range p.jumps {
		if back := p.reverse(j); j < back {
			times[j] = b.Int(1, pieces[lattice(jump.from)])
			times[back] = times[j]
		}
	}
	for j, time := range times {
		for d, then := range p.then[j] {
			for t := time.Min(); then != sat.False && t <= time.Max(); t++ {
				b.Clause(-then, -time.AtLeast(t), times[p.onward(j, direction(d))].AtLeast(t+1))
			}
		}
	}
}

// cuts returns clauses against each loop in m.
func (p *path) cuts(m sat.Model) (cuts [][]sat.Lit) {
	seen := make([]bool, len(p.jumps))
	var walked []int
	var links []sat.Lit
	for j := range p.jumps {
		walked, links = walked[:0], links[:0]
		for j >= 0 && !seen[j] {
			seen[j] = true
			d := slices.IndexFunc(p.then[j][:], m.Holds)
			if d >= 0 {
				walked, links = append(walked, j), append(links, p.then[j][d])
			}
			j = p.onward(j, direction(d))
		}
		if from := slices.Index(walked, j); from >= 0 {
			cuts = append(append(cuts, sat.Negate(links[from:])), p.islandCuts(m, j)...)
		}
	}
	return cuts
}

// islandCuts is for a loop whose captures never meet those of the path. Any of
// them, in whatever order, needs a start on the island or a way onto it.
func (p *path) islandCuts(m sat.Model, loop int) (cuts [][]sat.Lit) {
	island := []square{p.jumps[loop].from}
	for i := 0; i < len(island); i++ {
		if m.Holds(*p.startsAt.at(island[i])) {
			return nil
		}
		for _, j := range p.leaving(island[i]) {
			if to := p.jumps[j].to(); m.Holds(p.captures[j]) && !slices.Contains(island, to) {
				island = append(island, to)
			}
		}
	}
	var ways, captures []sat.Lit
	for _, q := range island {
		ways = append(ways, *p.startsAt.at(q))
		for _, j := range p.leaving(q) {
			if !slices.Contains(island, p.jumps[j].to()) {
				ways = append(ways, p.captures[j])
			} else if m.Holds(p.taken[j]) {
				captures = append(captures, p.captures[j])
			}
		}
	}
	for _, capture := range captures {
		cuts = append(cuts, append(slices.Clip(ways), -capture))
	}
	return cuts
}
