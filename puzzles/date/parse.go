package date

import (
	"fmt"
	"math"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (Date, error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	return parseDate(s, validate)
}

func parseAnswer(s *puzzlekit.Scanner, _ Date) (Date, error) { return parseDate(s, exists) }

var parts = [...]string{"the day", "the month", "the year"}

// readFields reads a date's three numbers, which may stand on separate lines.
// It also returns all that it read, for the sake of the marks between them.
func readFields(s *puzzlekit.Scanner) (fields []puzzlekit.Span, text string, err error) {
	defer s.Resume()
	for len(fields) < len(parts) {
		line, ok := s.Peek()
		found := line.Blanking("./-").Fields(len(parts) + 1)
		if !ok || text != "" && len(fields)+len(found) > len(parts) {
			return nil, "", s.Errorf("the date ends here, but %s should follow", parts[len(fields)])
		}
		s.Next()
		if text != "" && s.Slashed {
			text += "/"
		}
		for field := range line.FieldsSeq() {
			if len(field.Text) > 1 && field.Text[0] == '-' {
				return nil, "", field.Errorf("no part of a date can be negative")
			}
		}
		fields, text = append(fields, found...), text+line.Text
	}
	if extra := fields[len(parts):]; len(extra) > 0 {
		return nil, "", extra[0].Errorf("unexpected %s after the date", extra[0].Quote())
	}
	return fields, text, nil
}

func parseDate(s *puzzlekit.Scanner, vet func(Date) error) (d Date, err error) {
	fields, text, err := readFields(s)
	if err != nil {
		return d, err
	}
	first, yearFirst := fields[0], len(fields[0].Text) >= 4 && strings.ContainsAny(text, "./-")
	if yearFirst {
		fields[0], fields[2] = fields[2], fields[0]
	}
	for i, number := range []*int{&d.Day, &d.Month, &d.Year} {
		if *number, err = fields[i].Int(parts[i], 0, math.MaxInt32); err != nil {
			return d, err
		}
	}
	if err := vet(d); err != nil {
		return d, first.Errorf("%v", err)
	}
	// Slashes and dashes are also how the month is written first.
	if !yearFirst && strings.ContainsAny(text, "/-") && d.Day != d.Month && d.Day <= 12 {
		return d, first.Errorf("either %d or %d could be the month; write the date as D M Y, D.M.Y or Y-M-D", d.Day, d.Month)
	}
	return d, nil
}

func validate(d Date) error {
	if d.Year < firstYear || d.Year > lastYear {
		return fmt.Errorf("the year is %d, but must be from %d to %d, and come last in D M Y", d.Year, firstYear, lastYear)
	}
	return exists(d)
}
