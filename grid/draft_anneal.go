package grid

import "slices"

// Anneal improves the answer by simulated annealing. In each sweep it asks change,
// for each of the places that is loose, for a function that makes a change there and
// takes it back if called again, or nil. Merit rates all that such a change bears on.
func (d *Draft) Anneal(places []Place, sweeps int, change func(Place) (toggle func()), merit func(Place) float64) {
	const hottest, coldest = 1.0, 0.15
	places = Shuffled(d.Rand, slices.DeleteFunc(slices.Clone(places), func(p Place) bool { return !d.Loose(p) }))
	for sweep := 0; sweep < sweeps && !d.failed && d.ctx.Err() == nil; sweep++ {
		heat := hottest + (coldest-hottest)*float64(sweep)/float64(sweeps)
		for _, p := range places {
			if toggle := change(p); toggle != nil {
				before := merit(p)
				toggle()
				if merit(p) < before-heat*d.Rand.ExpFloat64() {
					toggle()
				}
			}
		}
	}
}

// Loop draws one loop of [Lines] or [Fences], for which the sum of merit over the
// cells, or corners, is high. Merit may look at a node's lines and its neighbours'.
// The loop grows from a small square by taking in or leaving out one square at a time.
func (d *Draft) Loop(merit func(node Place) float64) {
	squares := d.Places(func(p Place) bool { return d.Inside(p) && !p.IsEdge() && p.IsCell() != d.Genre.Edges.crosses() })
	flip := func(square Place) {
		for _, way := range Directions {
			d.Set(square.Side(way), Line-d.Value(square.Side(way)))
		}
	}
	sweeps := 12
	if d.First() {
		flip(Pick(d.Rand, squares))
		sweeps += d.Width + d.Height
	}
	change := func(square Place) func() {
		if !d.Loose(square.Side(Up).Side(Left)) || !d.Loose(square.Side(Down).Side(Right)) || !d.staysOneLoop(square) {
			return nil
		}
		return func() { flip(square) }
	}
	d.Anneal(squares, sweeps, change, func(square Place) (sum float64) {
		for _, way := range Directions {
			corner := square.Side(way).Side(way.Turned())
			for _, node := range [...]Place{corner, corner.Step(way), corner.Step(way.Turned()), corner.Step(way).Step(way.Turned())} {
				if d.Has(node) {
					sum += merit(node)
				}
			}
		}
		return sum
	})
}

// staysOneLoop reports whether the loop meets a square in one stretch, and nowhere else.
func (d *Draft) staysOneLoop(square Place) bool {
	lines, nodes := 0, 0
	for _, way := range Directions {
		lines += d.Value(square.Side(way))
		if d.OnLine(square.Side(way).Side(way.Turned())) {
			nodes++
		}
	}
	return lines > 0 && nodes == lines+1
}
