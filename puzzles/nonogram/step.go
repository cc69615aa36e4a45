package nonogram

import (
	"fmt"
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

	// The best step in the line: how plain it is, how many cells the line decides, and which.
	kind            stepKind
	gains, position int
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

// step takes the plainest step, from the line that decides the most cells.
func (t *tutor) step(marks play.Marks) (play.Step, bool) {
	best := -1
	for i, l := range t.all() {
		v := &t.views[i]
		t.look(v, l, marks)
		if v.gains > 0 && (best < 0 || v.isBetterThan(&t.views[best])) {
			best = i
		}
	}
	if best < 0 {
		return t.crossingStep(marks)
	}
	l, v := t.line(best), &t.views[best]
	cell, colour := l.cell(v.position), v.solved[v.position].Colour()
	level := play.Beginner
	if v.kind == withMarks {
		level = play.Easy
	}
	return play.Step{
		Spot: cell, Value: int(colour), Level: level, Because: t.lineAreas(l),
		Reason: fmt.Sprintf("%s is %s: %s.", t.cellName(cell), t.words(colour), t.reason(best)),
	}, true
}

func (v *view) isBetterThan(other *view) bool {
	return v.kind < other.kind || v.kind == other.kind && v.gains > other.gains
}

func (t *tutor) lineAreas(l clue) []draw.Area {
	return []draw.Area{t.clueArea(l), t.along(l, 0, l.length)}
}

func (t *tutor) reason(i int) string {
	name, runs := t.line(i).name(), t.quote(i)
	switch t.views[i].kind {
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
	v.solved, v.gains = slices.Clone(v.marked), 0
	if l.Solve(v.solved, t.colours()) {
		v.choose(l)
	}
}

// choose finds the best step of a solved view.
func (v *view) choose(l clue) {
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
		v.gains++
		if v.gains == 1 || kind < v.kind {
			v.kind, v.position = kind, i
		}
	}
}

// crossingStep finds a cell for which its row and its column have one colour in common.
func (t *tutor) crossingStep(marks play.Marks) (play.Step, bool) {
	for cell, mark := range marks {
		y, x := cell/len(t.Columns), cell%len(t.Columns)
		common := t.views[y].solved[x] & t.views[len(t.Rows)+x].solved[y]
		if mark != play.Undecided || common == 0 || !common.Known() {
			continue
		}
		row, column := t.line(y), t.line(len(t.Rows)+x)
		return play.Step{
			Spot: cell, Value: int(common.Colour()), Level: play.Easy,
			Because: slices.Concat(t.lineAreas(row), t.lineAreas(column)),
			Reason: fmt.Sprintf("%s is %s: that is all that both %s and %s allow there.",
				t.cellName(cell), t.words(common.Colour()), row.name(), column.name()),
		}, true
	}
	return play.Step{}, false
}
