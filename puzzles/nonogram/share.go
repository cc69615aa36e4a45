package nonogram

import "github.com/cluesat/cluesat"

// pivots are spread evenly over the cells that line solving leaves open. No
// others could tell one solution from another, and no tuning changes which they are.
func pivots(c Clues) (all []cluesat.Pivot[Picture]) {
	const most = 64
	g, ok := firstLook(c)
	if !ok {
		return nil
	}
	open := g.Open()
	n := min(len(open), most)
	for i := range n {
		cell := open[i*len(open)/n]
		all = append(all, cluesat.Pivot[Picture]{Name: filledName, Index: cell, Of: func(p Picture) int { return int(p[cell]) }})
	}
	return all
}
