package measure

import (
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// The plot's frame, in the picture's units.
const (
	plotLeft, plotRight = 1.8, 16.0
	plotTop, plotBottom = 1.2, 11.0
	fontSize            = 0.36
	letterWidth         = 0.55 * fontSize // on average
)

// Cactus plots, for each contender, the times of the tasks that it solved in
// rising order. Lower and further to the right is better.
func (r *Report) Cactus() *draw.Picture {
	scores, least, longestLabel := r.Scores(), r.Cap/10, 0
	for _, score := range scores {
		if times := r.solvedTimes(score.Contender); len(times) > 0 {
			least = min(least, times[0])
		}
		longestLabel = max(longestLabel, utf8.RuneCountInString(score.label()))
	}
	c := cactus{
		Picture: &draw.Picture{
			Title: "Time for each task, quickest first",
			Width: plotRight + 1.6 + letterWidth*float64(longestLabel), Height: max(plotBottom+1.4, legendY(len(scores))),
		},
		tasks: max(len(r.Rows), 1), low: math.Floor(math.Log10(least)), high: math.Log10(r.Cap),
	}
	c.axes()
	for i, score := range scores {
		c.curve(i, score.label(), r.solvedTimes(score.Contender))
	}
	return c.Picture
}

func (s Score) label() string {
	return fmt.Sprintf("%.40s, %d of %d", s.Contender, s.Solved, s.Tasks)
}

type cactus struct {
	*draw.Picture
	tasks     int
	low, high float64 // the logarithms of the least and the greatest time
}

func (c cactus) at(tasks int, time float64) draw.Point {
	return draw.Point{
		X: plotLeft + (plotRight-plotLeft)*float64(tasks)/float64(c.tasks),
		Y: plotBottom - (plotBottom-plotTop)*(math.Log10(time)-c.low)/(c.high-c.low),
	}
}

func (c cactus) label(x, y float64, text string) {
	c.Text(draw.Point{X: x, Y: y}, text, draw.Style{Size: fontSize, Color: draw.Ink})
}

func (c cactus) axes() {
	const thin = 0.025
	c.Text(draw.Point{X: (plotLeft + plotRight) / 2, Y: 0.3}, c.Title, draw.Style{Size: 0.48, Color: draw.Ink, Bold: true})
	for power := c.low; power <= c.high; power++ {
		time := math.Pow(10, power)
		c.Line(thin, draw.Shade, c.at(0, time), c.at(c.tasks, time))
		text := fmt.Sprintf("%g s", time)
		if time < 1 {
			text = fmt.Sprintf("%.3g ms", 1000*time)
		}
		c.label(plotLeft-0.9, c.at(0, time).Y, text)
	}
	for tasks := 0; tasks <= c.tasks; tasks += tickStep(c.tasks) {
		x := c.at(tasks, 1).X
		c.Line(thin, draw.Shade, draw.Point{X: x, Y: plotTop}, draw.Point{X: x, Y: plotBottom})
		c.label(x, plotBottom+0.4, strconv.Itoa(tasks))
	}
	c.Line(thin, draw.Ink, draw.Point{X: plotLeft, Y: plotTop}, draw.Point{X: plotLeft, Y: plotBottom}, draw.Point{X: plotRight, Y: plotBottom})
	c.label((plotLeft+plotRight)/2, plotBottom+1.1, "tasks solved")
}

// tickStep returns a round number that cuts n into at most ten parts.
func tickStep(n int) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range []int{scale, 2 * scale, 5 * scale} {
			if n <= 10*step {
				return step
			}
		}
	}
}

func legendY(index int) float64 { return plotTop + 0.2 + 0.65*float64(index) }

func (c cactus) curve(index int, label string, times []float64) {
	colors := []draw.Color{draw.Ink, draw.Accent, 0x009e73, draw.Alert, 0xe69f00, 0xcc79a7, 0x56b4e9}
	color := colors[index%len(colors)]
	var points []draw.Point
	for i, time := range times {
		points = append(points, c.at(i+1, time))
	}
	if len(points) > 1 {
		c.Line(0.04, color, points...)
	}
	key := draw.Point{X: plotRight + 0.8, Y: legendY(index)}
	c.Line(0.04, color, draw.Point{X: key.X - 0.3, Y: key.Y}, draw.Point{X: key.X + 0.3, Y: key.Y})
	for _, p := range append(points, key) {
		c.marker(p, 3+index%4, color)
	}
	c.label((key.X+0.5+c.Width)/2, key.Y, label)
}

// marker draws a small regular polygon, so that colour is not all that tells curves apart.
func (c cactus) marker(center draw.Point, sides int, color draw.Color) {
	const radius = 0.11
	corners := make([]draw.Point, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = draw.Point{X: center.X + radius*sin, Y: center.Y - radius*cos}
	}
	c.Polygon(color, corners...)
}
