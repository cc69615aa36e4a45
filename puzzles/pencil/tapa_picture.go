package pencil

import (
	"math"

	"github.com/cluesat/cluesat/grid"
)

// drawCluster draws each of a clue's digits, smaller the more there are.
func drawCluster(p grid.Pen, _ grid.Clue, text string) {
	count := float64(len(text))
	radius, size := min(count-1, 1)*(0.16+0.03*count), max(0.62-0.17*(count-1), 0.38)
	for i, digit := range text {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/count - 3*math.Pi/4)
		p.Moved(radius*cos, radius*sin).Write(string(digit), size, p.Ink)
	}
}
