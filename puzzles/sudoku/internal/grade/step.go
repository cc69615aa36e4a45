package grade

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/play"
)

// A Step fills in one cell.
type Step struct {
	Cell, Digit int
	Level       play.Level

	// Reason names each technique that it takes, and Because are the cells that those rest on.
	Reason  string
	Because []int
}

// Next returns the simplest step from a grid that has a solution, if the techniques find one.
func (g *Geometry) Next(grid []uint8) (step Step, found bool) {
	m := g.pencil(grid)
	for level := play.Beginner; level < play.Expert; level = max(level, m.eliminate(play.Hard)) {
		for _, plainness := range [...]play.Level{play.Beginner, play.Easy} {
			var best single
			var bestMoves []move
			m.singles(plainness, func(s single) {
				moves := m.movesBehind(s)
				if !found || len(moves) < len(bestMoves) || len(moves) == len(bestMoves) && s.last && !best.last {
					best, bestMoves, found = s, moves, true
				}
			})
			if found {
				step = m.explain(grid, best, bestMoves)
				step.Level = max(level, plainness)
				return step, true
			}
		}
	}
	return step, false
}

// needs returns the marks that must be gone for the single to hold.
func (s single) needs() patch {
	if s.sum != nil {
		return patch{without(s.sum.cells, []int{s.cell}), 0}
	}
	if s.house == nil {
		return patch{[]int{s.cell}, ^s.digit}
	}
	return patch{without(s.house.Cells, []int{s.cell}), s.digit}
}

// movesBehind returns the moves that a single rests on, in order, each with just
// the erasures that matter.
func (m *marks) movesBehind(s single) (moves []move) {
	needs := []patch{s.needs()}
	for _, mv := range slices.Backward(m.moves) {
		var used []erasure
		for _, erased := range mv.erased {
			var digits uint64
			for _, need := range needs {
				if slices.Contains(need.cells, erased.cell) {
					digits |= need.digits & erased.gone
				}
			}
			if digits != 0 {
				used = append(used, erasure{erased.cell, digits, erased.left})
			}
		}
		if used != nil {
			mv.erased = used
			moves, needs = append(moves, mv), append(needs, mv.needs...)
		}
	}
	slices.Reverse(moves)
	return moves
}

func (m *marks) explain(grid []uint8, s single, moves []move) Step {
	step := Step{Cell: s.cell, Digit: bits.Len64(s.digit)}
	var sentences []string
	for _, mv := range moves {
		var losses []string
		for _, erased := range mv.erased {
			verb, digits := " is not ", erased.gone
			if mv.keeps && count(erased.left) <= count(erased.gone) {
				verb, digits = " is ", erased.left
			}
			losses = append(losses, m.cellNames([]int{erased.cell})+verb+strings.Replace(digitNames(digits), "and", "or", 1))
		}
		sentences = append(sentences, sentence(mv.technique, mv.finding(), list(losses)))
		step.Because = append(step.Because, mv.pattern...)
	}
	if !decides(moves, s) {
		sentences = append(sentences, m.wordSingle(s))
	}
	step.Reason = strings.Join(sentences, " ")
	step.Because = append(step.Because, m.blockers(grid, s)...)
	slices.Sort(step.Because)
	step.Because = without(slices.Compact(step.Because), []int{s.cell})
	return step
}

// decides reports whether the last move already says what a single would.
func decides(moves []move, s single) bool {
	if len(moves) == 0 {
		return false
	}
	last := moves[len(moves)-1]
	return last.keeps && last.erased[0].cell == s.cell && last.erased[0].left == s.digit
}

func (g *Geometry) wordSingle(s single) string {
	name, digit := g.cellNames([]int{s.cell}), digitNames(s.digit)
	switch claim := name + " is " + digit; {
	case s.sum != nil && s.sum.level == play.Beginner:
		return sentence("last cell of a cage", s.sum.name+" lacks "+digit, claim)
	case s.sum != nil:
		return sentence(s.sum.technique(), s.sum.word(g), claim)
	case s.house == nil:
		return sentence("naked single", "every other digit is ruled out at "+name, "it is "+digit)
	case s.last:
		return sentence("full house", s.house.Name+" lacks only the "+digit, claim)
	default:
		return sentence("hidden single", s.house.Name+" has just one place for the "+digit, claim)
	}
}

func sentence(technique, finding, claim string) string {
	return fmt.Sprintf("%s%s: %s, so %s.", strings.ToUpper(technique[:1]), technique[1:], finding, claim)
}

// blockers returns filled cells that rule out what a single needs to be gone.
func (m *marks) blockers(grid []uint8, s single) (cells []int) {
	need := s.needs()
	if s.last {
		return need.cells
	}
	for _, cell := range need.cells {
		open := need.digits
		// The cells that are already taken come first, so that few are needed.
		for _, peer := range slices.Concat(cells, m.peers[cell]) {
			if digit := uint64(1) << grid[peer] >> 1; grid[cell] == 0 && open&digit != 0 && m.sees(cell, peer) {
				cells, open = append(cells, peer), open&^digit
			}
		}
	}
	return cells
}

func (g *Geometry) cellNames(cells []int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = fmt.Sprintf("r%dc%d", cell/g.side+1, cell%g.side+1)
	}
	return list(names)
}

func digitNames(set uint64) string {
	var names []string
	for ; set != 0; set &= set - 1 {
		names = append(names, strconv.Itoa(bits.TrailingZeros64(set)+1))
	}
	return list(names)
}

func list(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
