package grid

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Fault is a rule that some marks break, and where.
type Fault struct {
	Rule   string
	Clue   string // the clue that is not met, if the rule is about one
	Places []Place
}

func (f *Fault) Error() string {
	if f.Clue != "" {
		return fmt.Sprintf("%s breaks the rule that %s", f.Clue, f.Rule)
	}
	const enough = 6
	var names []string
	for _, p := range f.Places[:min(len(f.Places), enough)] {
		names = append(names, p.String())
	}
	if len(f.Places) > enough {
		names = append(names, fmt.Sprint("and ", len(f.Places)-enough, " more"))
	}
	return strings.TrimSuffix(fmt.Sprintf("it breaks the rule that %s, at %s", f.Rule, strings.Join(names, " ")), ", at ")
}

// Faults returns the first fault against each rule that the marks already break.
func (m *Marks) Faults() (faults []*Fault) {
	for _, rule := range m.Genre.rules() {
		for c := range m.constraints(rule) {
			m.blamed = nil
			if c.Judge(m) {
				continue
			}
			if m.blamed == nil {
				m.blamed = slices.DeleteFunc(slices.Clone(c.Places), func(p Place) bool { return m.At(p) == 0 })
			}
			faults = append(faults, &Fault{rule.Name, c.Clue, m.blamed})
			break
		}
	}
	return faults
}

// Check returns nil if the marks solve the board. A rule that they break is a *[Fault].
func (b *Board) Check(answer *Marks) error {
	if answer == nil || answer.Board == nil || answer.Width != b.Width || answer.Height != b.Height {
		return errors.New("the marks are not for a board of this size")
	}
	m := b.blank(false)
	for _, p := range m.spots[1:] {
		switch mark := answer.Value(p); {
		case mark == Unknown:
			return fmt.Errorf("%v is not decided", p)
		case !m.Can(p, mark):
			return fmt.Errorf("%v cannot hold that mark", p)
		default:
			m.Set(p, mark)
		}
	}
	var faults []error
	for _, fault := range m.Faults() {
		faults = append(faults, fault)
	}
	return errors.Join(faults...)
}
