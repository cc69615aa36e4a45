package variant

import (
	"fmt"
	"slices"
	"strings"
)

// Lines writes the rules in the typed form. Joined by spaces they read the same,
// if at most one thing is unread.
func (v *Variant) Lines() (lines []string) {
	if v.IsJigsaw() {
		lines = append(lines, regionsWord)
		for row := range slices.Chunk(v.Regions, v.Side) {
			var text []string
			for _, region := range row {
				label := fmt.Sprint(region + 1)
				if region == NoRegion {
					label = noRegionLabel
				}
				text = append(text, label)
			}
			lines = append(lines, strings.Join(text, " "))
		}
	}
	for _, c := range v.Clues {
		lines = append(lines, v.line(c))
	}
	for _, what := range v.Unread {
		lines = append(lines, unreadWord+" "+what)
	}
	return lines
}

func (v *Variant) line(c Clue) string {
	fields := []string{c.Kind.String()}
	if forms[c.Kind].numbers == digits || c.Kind == Arrow && c.Number() > 1 || v.Shown(c) != "" {
		fields = append(fields, joinNumbers(c.Numbers))
	}
	places := v.Footprint(c)
	switch c.Kind.Layout() {
	case Everywhere:
		places = nil
	case Slant:
		places = append(places, v.PlaceOf(c.Cells[0]))
	}
	for _, place := range places {
		fields = append(fields, place.String())
	}
	return strings.Join(fields, " ")
}
