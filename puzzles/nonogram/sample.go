package nonogram

import "math/rand/v2"

// sample returns the clues of a small random picture, sometimes coloured and sometimes spoiled.
func sample(random *rand.Rand) string {
	width, height, colours := 1+random.IntN(8), 1+random.IntN(8), max(1, random.IntN(5))
	p := make(Picture, width*height)
	for cell := range p {
		if random.IntN(5) < 2 {
			p[cell] = uint8(1 + random.IntN(colours))
		}
	}
	c := cluesOf(width, p, sparePalette(colours))
	switch i, j := random.IntN(height), random.IntN(height); random.IntN(8) {
	case 0, 1: // the totals still agree
		c.Rows[i], c.Rows[j] = c.Rows[j], c.Rows[i]
		if c.coloured() {
			c.RowColours[i], c.RowColours[j] = c.RowColours[j], c.RowColours[i]
		}
	case 2:
		if len(c.Rows[i]) > 0 {
			c.Rows[i][0]++
		}
	}
	return spell(c)
}
