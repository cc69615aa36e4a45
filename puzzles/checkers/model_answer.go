package checkers

import (
	"slices"

	"github.com/cluesat/cluesat/decode"
)

// The model's answer has a list of Booleans for each of these, with the jumps
// numbered as in a network. Exported files rely on that numbering.
const (
	firstName = "first" // by jump: whether the capture begins with it
	thenName  = "then"  // by jump, then by direction: whether the next jump goes that way
)

func read(b Board, values decode.Values) (c Capture) {
	n, then := networkOf(b), values[thenName]
	j := slices.Index(values[firstName], 1)
	if j < 0 || j >= len(n.jumps) || len(then) != int(directions)*len(n.jumps) {
		return nil
	}
	for c = append(c, n.jumps[j].from); j >= 0 && len(c) <= len(n.jumps); {
		c = append(c, n.jumps[j].to())
		j = n.onward(j, direction(slices.Index(then[int(directions)*j:][:directions], 1)))
	}
	return c
}

func fact(b Board, name string, index, value int) string {
	switch jumps := networkOf(b).jumps; {
	case value == 1 && name == firstName:
		return "it begins " + Capture{jumps[index].from, jumps[index].to()}.String()
	case value == 1 && name == thenName:
		j, d := jumps[index/int(directions)], direction(index)%directions
		return "it goes " + Capture{j.from, j.to(), d.from(j.to(), 2)}.String()
	}
	return ""
}
