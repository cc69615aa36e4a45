package quiz

import (
	"fmt"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	head, err := s.Line("the numbers of pupils and questions")
	if err != nil {
		return in, err
	}
	first, rest := head.SplitSize().CutField()
	pupils, err := first.Int("the number of pupils", 0, maxPupils)
	if err != nil {
		return in, err
	}
	if in.Questions, err = numberIn(rest, s, "the number of questions", 1, maxQuestions); err != nil {
		return in, err
	}
	for len(in.Pupils) < pupils {
		line, ok := s.Next()
		if !ok {
			return in, s.Errorf("the input ends after %d of its %d pupils", len(in.Pupils), pupils)
		}
		var p Pupil
		if p.Sheet, rest, err = cutSheet(line, in.Questions); err != nil {
			return in, err
		}
		if p.Score, err = numberIn(rest, s, "the score", 0, in.Questions); err != nil {
			return in, err
		}
		in.Pupils = append(in.Pupils, p)
	}
	return in, s.End(fmt.Sprintf("pupil %d of %d", pupils, pupils))
}

// numberIn reads the rest of a line as a number, or if nothing is left the next line.
func numberIn(rest puzzlekit.Span, s *puzzlekit.Scanner, what string, least, most int) (_ int, err error) {
	if rest.Text == "" {
		if rest, err = s.Line(what); err != nil {
			return 0, err
		}
	}
	return rest.Int(what, least, most)
}

// cutSheet reads the marks that start a line, spaced or not, and returns any number after them.
func cutSheet(line puzzlekit.Span, questions int) (sheet Sheet, rest puzzlekit.Span, err error) {
	const gaps = " \t,;\""
	marks, end := 0, 0
	for ; end < len(line.Text); end++ {
		if c := line.Text[end]; c == '+' || c == '-' {
			sheet |= Sheet('-'-c) / ('-' - '+') << marks // no branch to mispredict
			marks++
		} else if strings.IndexByte(gaps, c) < 0 {
			break
		}
	}
	rest = line.Slice(end, len(line.Text))
	switch {
	case marks == 0, rest.Text != "" && !puzzlekit.StartsWithDigit(rest):
		err = rest.Errorf("expected answers, each + or -, not %s", rest.Quote())
	case marks != questions:
		err = line.Errorf("there are %d questions, but this line answers %d", questions, marks)
	}
	return sheet, rest, err
}

func parseAnswer(s *puzzlekit.Scanner, in Instance) (Sheet, error) {
	line, err := s.Line("a key")
	if err != nil {
		return 0, err
	}
	key, rest, err := cutSheet(line, in.Questions)
	if err == nil && rest.Text != "" {
		err = rest.Errorf("unexpected %s after the key", rest.Quote())
	}
	return key, err
}

func validate(in Instance) error {
	if in.Questions < 1 || in.Questions > maxQuestions || len(in.Pupils) > maxPupils {
		return fmt.Errorf("a quiz has 1 to %d questions and at most %d pupils", maxQuestions, maxPupils)
	}
	for i, p := range in.Pupils {
		if p.Sheet>>in.Questions != 0 || p.Score < 0 || p.Score > in.Questions {
			return fmt.Errorf("the sheet or the score of pupil %d does not fit %d questions", i+1, in.Questions)
		}
	}
	return nil
}
