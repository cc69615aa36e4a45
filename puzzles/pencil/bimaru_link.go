package pencil

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// segmentCodes has the signs in the order of their numbers in a link. Higher ones are bends.
const segmentCodes = "~^v<>mo"

var linkedSegments = grid.Listing{
	Code: link.Base16,
	Read: func(c *grid.Clue, values []int) {
		if code := values[0]; code == link.Unknown {
			c.Sign = '?'
		} else if code < len(segmentCodes) {
			c.Sign = rune(segmentCodes[code])
		}
	},
	Write: func(c grid.Clue, values []int) {
		values[0] = strings.IndexRune(segmentCodes, c.Sign)
		if c.Sign == '?' {
			values[0] = link.Unknown
		}
	},
}

// linkedFleet is puzz.link's bank of pieces: a letter for a usual fleet, or a list
// with the shortest ship first.
func linkedFleet(b *grid.Board, body *link.Body) {
	const presets = "cde"
	ships := slices.Clone(fleet.All(b))
	preset := slices.IndexFunc([]int{3, 4, 5}, func(longest int) bool { return slices.Equal(ships, usualFleet(longest)) })
	isPreset := preset >= 0
	body.Maybe("//", &isPreset)
	switch {
	case isPreset:
		body.OneOf(presets, &preset)
		ships = usualFleet(3 + preset)
	case body.More(true):
		slices.Reverse(ships)
		ships = listedShips(body, ships)
		slices.Reverse(ships)
	default:
		ships = usualFleet(4)
	}
	if body.Reading() {
		fleet.Set(b, ships...)
	}
}

// usualFleet has one ship of the longest length, two of the next, and so on.
func usualFleet(longest int) (ships []int) {
	for length := longest; length > 0; length-- {
		ships = append(ships, slices.Repeat([]int{length}, longest-length+1)...)
	}
	return ships
}

func listedShips(body *link.Body, written []int) (ships []int) {
	count := len(written)
	body.Literal("/")
	body.Number(&count)
	if count == 0 {
		body.Failf("the fleet has no ships")
	}
	for i := range count {
		body.Literal("/")
		if body.Reading() {
			ships = append(ships, readShip(body))
		} else {
			body.Literal(piece(written[i], 1))
		}
	}
	return ships
}

func readShip(body *link.Body) int {
	const longest = 35 // a side is one digit in base 36
	for length := 1; length <= longest; length++ {
		for _, text := range []string{piece(length, 1), piece(1, length)} {
			var found bool
			body.Maybe(text, &found)
			if found {
				return length
			}
		}
	}
	body.Failf("a straight ship should be here: bimaru has no other shapes")
	return 0
}

// piece spells a full rectangle: its sides, and then its cells, five to a letter.
func piece(width, height int) string {
	cells := width * height
	sides := strconv.FormatInt(int64(width), 36) + strconv.FormatInt(int64(height), 36)
	return sides + strings.Repeat("v", cells/5) + []string{"", "g", "o", "s", "u"}[cells%5]
}
