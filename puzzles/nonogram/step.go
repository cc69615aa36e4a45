package nonogram

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// A tutor finds the steps that one line decides, or in colour two that cross.
type tutor struct {
	sheet
	views []view // by line; kept, since a step changes just two
}

// A view is what one line says about its cells.
type view struct {
	blank  []line.Cell // from the clue alone
	marked []line.Cell // the player's marks
	solved []line.Cell // from both
	gains  []gain      // the plainest first
}

// A gain is a cell that its line decides.
type gain struct {
	position int
	kind     stepKind
}

// The kinds of step, with the plainest first.
type stepKind int

const (
	noRuns    stepKind = iota // the clue is 0
	exactFit                  // the runs take the whole line
	finished                  // every run is marked
	overlap                   // the clue alone decides the cell
	withMarks                 // the clue and the marks do
)

func newTutor(s sheet) *tutor { return &tutor{s, make([]view, len(s.Rows)+len(s.Columns))} }

// grade takes many steps from each look at the board.
func (s sheet) grade(ctx context.Context) (level play.Level, err error) {
	t, marks := newTutor(s), slices.Repeat(play.Marks{play.Undecided}, len(s.Rows)*len(s.Columns))
	for slices.Contains(marks, play.Undecided) {
		steps := slices.Collect(t.steps(marks))
		if steps == nil || ctx.Err() != nil {
			return play.Expert, ctx.Err()
		}
		level = max(level, steps[0].Level)
		for _, step := range steps {
			if step.Level <= level {
				marks[step.Spot] = step.Value
			}
		}
	}
	return level, nil
}

func (t *tutor) step(marks play.Marks) (_ play.Step, found bool) {
	for step := range t.steps(marks) {
		return step, true
	}
	return play.Step{}, false
}

// steps yields all that there are now. The first is the plainest, from the line that decides the most cells.
func (t *tutor) steps(marks play.Marks) iter.Seq[play.Step] {
	var telling []int
	for i, l := range t.all() {
		if t.look(&t.views[i], l, marks); len(t.views[i].gains) > 0 {
			telling = append(telling, i)
		}
	}
	if telling == nil {
		return t.crossingSteps(marks)
	}
	slices.SortStableFunc(telling, func(i, j int) int {
		a, b := t.views[i].gains, t.views[j].gains
		return cmp.Or(cmp.Compare(a[0].kind, b[0].kind), cmp.Compare(len(b), len(a)))
	})
	return func(yield func(play.Step) bool) {
		for _, i := range telling {
			for _, g := range t.views[i].gains {
				if !yield(t.lineStep(i, g)) {
					return
				}
			}
		}
	}
}

func (t *tutor) lineStep(i int, g gain) play.Step {
	l := t.line(i)
	cell, colour := l.cell(g.position), t.views[i].solved[g.position].Colour()
	level := play.Beginner
	if g.kind == withMarks {
		level = play.Easy
	}
	return play.Step{
		Spot: cell, Value: int(colour), Level: level, Because: t.lineAreas(l),
		Reason: fmt.Sprintf("%s is %s: %s.", t.cellName(cell), t.words(colour), t.reason(i, g.kind)),
	}
}

func (t *tutor) lineAreas(l clue) []draw.Area {
	return []draw.Area{t.clueArea(l), t.along(l, 0, l.length)}
}

func (t *tutor) reason(i int, kind stepKind) string {
	name, runs := t.line(i).name(), t.quote(i)
	switch kind {
	case noRuns:
		return name + " has no run"
	case exactFit:
		return fmt.Sprintf("the clue of %s, %s, takes up the whole line", name, runs)
	case finished:
		return fmt.Sprintf("%s has all of its clue, %s, already", name, runs)
	case overlap:
		return fmt.Sprintf("a run of %s covers it, however far its clue, %s, slides either way", name, runs)
	default:
		return fmt.Sprintf("every way to fit the clue of %s, %s, around the marks there agrees on it", name, runs)
	}
}

// look brings a view up to date with the marks.
func (t *tutor) look(v *view, l clue, marks play.Marks) {
	anything, changed := line.Any(t.colours()), v.blank == nil
	if changed {
		v.blank, v.marked = slices.Repeat([]line.Cell{anything}, l.length), make([]line.Cell, l.length)
		l.Solve(v.blank, t.colours())
	}
	for i := range v.marked {
		cell := anything
		if mark := marks[l.cell(i)]; mark != play.Undecided {
			cell = line.Only(uint8(mark))
		}
		changed, v.marked[i] = changed || cell != v.marked[i], cell
	}
	if !changed {
		return
	}
	v.solved, v.gains = slices.Clone(v.marked), v.gains[:0]
	if l.Solve(v.solved, t.colours()) {
		v.findGains(l)
	}
}

func (v *view) findGains(l clue) {
	unmarked := 0 // cells of the runs
	for _, length := range l.Lengths {
		unmarked += length
	}
	for _, cell := range v.marked {
		if !cell.Allows(0) {
			unmarked--
		}
	}
	for i, cell := range v.solved {
		if !cell.Known() || v.marked[i].Known() {
			continue
		}
		kind := withMarks
		switch {
		case len(l.Lengths) == 0:
			kind = noRuns
		case l.slack() == 0:
			kind = exactFit
		case unmarked == 0:
			kind = finished
		case v.blank[i].Known():
			kind = overlap
		}
		v.gains = append(v.gains, gain{i, kind})
	}
	slices.SortStableFunc(v.gains, func(a, b gain) int { return cmp.Compare(a.kind, b.kind) })
}

// crossingSteps decides each cell for which its row and its column have one colour in common.
func (t *tutor) crossingSteps(marks play.Marks) iter.Seq[play.Step] {
	return func(yield func(play.Step) bool) {
		for cell, mark := range marks {
			y, x := cell/len(t.Columns), cell%len(t.Columns)
			common := t.views[y].solved[x] & t.views[len(t.Rows)+x].solved[y]
			if mark != play.Undecided || common == 0 || !common.Known() {
				continue
			}
			row, column := t.line(y), t.line(len(t.Rows)+x)
			if !yield(play.Step{
				Spot: cell, Value: int(common.Colour()), Level: play.Easy,
				Because: slices.Concat(t.lineAreas(row), t.lineAreas(column)),
				Reason: fmt.Sprintf("%s is %s: that is all that both %s and %s allow there.",
					t.cellName(cell), t.words(common.Colour()), row.name(), column.name()),
			}) {
				return
			}
		}
	}
}
