package sat

import (
	"cmp"
	"slices"
)

// A Term is worth Weight when Lit is true, and nothing otherwise.
type Term struct {
	Weight int
	Lit    Lit
}

// A Sum is a linear expression: Base plus its terms. If Plus or Times overflows, the
// result is one that every formula refuses as too heavy.
type Sum struct {
	Base  int
	Terms []Term
}

// Tally returns the sum that counts how many of lits are true.
func Tally(lits ...Lit) Sum {
	terms := make([]Term, len(lits))
	for i, l := range lits {
		terms[i] = Term{1, l}
	}
	return Sum{Terms: terms}
}

// Add puts one more term into s.
func (s *Sum) Add(weight int, l Lit) {
	s.Terms = append(s.Terms, Term{weight, l})
}

// Plus returns s and the others added together.
func (s Sum) Plus(others ...Sum) Sum {
	s.Terms = slices.Clip(s.Terms)
	for _, other := range others {
		s.Base = plus(s.Base, other.Base)
		s.Terms = append(s.Terms, other.Terms...)
	}
	return s
}

// Times returns s multiplied by factor.
func (s Sum) Times(factor int) Sum {
	terms := make([]Term, len(s.Terms))
	for i, t := range s.Terms {
		terms[i] = Term{times(t.Weight, factor), t.Lit}
	}
	return Sum{times(s.Base, factor), terms}
}

// Value returns what s is worth in m.
func (s Sum) Value(m Model) int {
	value := s.Base
	for _, t := range s.Terms {
		if m.Holds(t.Lit) {
			value += t.Weight
		}
	}
	return value
}

// Range returns bounds on what s is worth in any model.
func (s Sum) Range() (least, most int) {
	least, most = s.Base, s.Base
	for _, t := range s.Terms {
		least += min(t.Weight, 0)
		most += max(t.Weight, 0)
	}
	return least, most
}

// Normal returns an equal sum with positive weights, no constant literal and
// no variable twice. Terms keep their order unless some had to be merged.
func (s Sum) Normal() Sum {
	terms := make([]Term, 0, len(s.Terms))
	for _, t := range s.Terms {
		if t.Lit == True {
			s.Base += t.Weight
		} else if t.Lit != False {
			terms = append(terms, t)
		}
	}
	s.Terms = terms
	if repeatsVariable(terms) {
		s.mergeRepeats()
	}
	for i, t := range s.Terms {
		if t.Weight < 0 {
			s.Base += t.Weight
			s.Terms[i] = Term{-t.Weight, -t.Lit}
		}
	}
	s.Terms = slices.DeleteFunc(s.Terms, func(t Term) bool { return t.Weight == 0 })
	return s
}

func byVariable(a, b Term) int { return cmp.Compare(a.Lit.Var(), b.Lit.Var()) }

func repeatsVariable(terms []Term) bool {
	if !slices.IsSortedFunc(terms, byVariable) {
		terms = slices.Clone(terms)
		slices.SortFunc(terms, byVariable)
	}
	for i := 1; i < len(terms); i++ {
		if terms[i].Lit.Var() == terms[i-1].Lit.Var() {
			return true
		}
	}
	return false
}

func (s *Sum) mergeRepeats() {
	slices.SortFunc(s.Terms, byVariable)
	merged := s.Terms[:1]
	for _, t := range s.Terms[1:] {
		switch last := &merged[len(merged)-1]; t.Lit {
		case last.Lit:
			last.Weight += t.Weight
		case -last.Lit:
			s.Base += t.Weight
			last.Weight -= t.Weight
		default:
			merged = append(merged, t)
		}
	}
	s.Terms = merged
}
