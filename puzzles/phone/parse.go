package phone

import (
	"errors"
	"fmt"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// parse reads a relation a line. It drops repeats, so that no later step depends
// on the length of the input.
func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	s.SkipComments(func(text puzzlekit.Span) bool {
		_, err := parseRelation(text)
		return err == nil
	})
	seen := make(map[Relation]bool)
	for line, ok := s.Next(); ok; line, ok = s.Next() {
		r, err := parseRelation(line)
		if err != nil {
			return in, err
		}
		if !seen[r] {
			seen[r] = true
			r.typed = line.Typed()
			in.Relations = append(in.Relations, r)
		}
	}
	if len(in.Relations) == 0 {
		return in, s.Errorf("expected a relation such as 2>5")
	}
	return in, nil
}

func parseRelation(line puzzlekit.Span) (r Relation, err error) {
	const marks = "<>=!"
	from, to := strings.IndexAny(line.Text, marks), strings.LastIndexAny(line.Text, marks)+1
	if from < 0 {
		return r, line.Errorf("expected a relation such as 2>5, not %s", line.Quote())
	}
	if r.Left, err = line.Slice(0, from).Trim().Int("the first position", 1, Length); err != nil {
		return r, err
	}
	if r.Sign, err = parseSign(line.Slice(from, to)); err != nil {
		return r, err
	}
	r.Right, err = line.Slice(to, len(line.Text)).Trim().Int("the second position", 1, Length)
	return r, err
}

func parseSign(sign puzzlekit.Span) (Sign, error) {
	switch strings.ReplaceAll(sign.Text, " ", "") {
	case "<":
		return Less, nil
	case ">":
		return Greater, nil
	case "=", "==":
		return Equal, nil
	case "<=":
		return LessOrEqual, nil
	case ">=":
		return GreaterOrEqual, nil
	case "<>", "!=":
		return NotEqual, nil
	}
	return 0, sign.Errorf("a line holds one relation, whose sign is <, >, =, <=, >= or <>, not %s", sign.Quote())
}

func validate(in Instance) error {
	if len(in.Relations) == 0 {
		return errors.New("there are no relations")
	}
	for _, r := range in.Relations {
		if min(r.Left, r.Right) < 1 || max(r.Left, r.Right) > Length || r.Sign < Less || r.Sign > GreaterOrEqual {
			return fmt.Errorf("%v should be a sign between two positions from 1 to %d", r, Length)
		}
	}
	return nil
}

func parseAnswer(s *puzzlekit.Scanner, _ Instance) (n Number, err error) {
	field, err := s.Field("a number")
	if err != nil {
		return n, err
	}
	if len(field.Text) != Length || strings.Trim(field.Text, "0123456789") != "" {
		return n, field.Errorf("expected a number of %d digits, not %s", Length, field.Quote())
	}
	for i := range n {
		n[i] = int(field.Text[i] - '0')
	}
	return n, nil
}
