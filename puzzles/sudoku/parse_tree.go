package sudoku

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/tree"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// finds are what a document holds.
type finds struct {
	lines        []string // for each puzzle its grid, and whatever tells of a variant
	passedOver   string   // the first name that means nothing here
	transposable bool     // whether some grid has numbers for the names of both rows and columns
}

func gridsIn(root tree.Node) *finds {
	f := new(finds)
	f.search(tree.Node{Children: []tree.Node{root}}, "")
	return f
}

// search takes the grids among a node's children, and then looks deeper. A word
// that tells of a variant goes for everything beside and below it.
func (f *finds) search(n tree.Node, rules string) {
	grids := make([]string, len(n.Children))
	for i, child := range n.Children {
		grids[i] = f.gridText(child)
		if words := variantIn(child, grids[i]); !strings.Contains(rules, words) && !strings.Contains(rules, "variant") {
			rules += " " + words
		}
	}
	for i, child := range n.Children {
		before := len(f.lines)
		switch grid := grids[i]; {
		case grid == "":
			f.search(child, rules)
			if len(f.lines) == before && child.Name != "" && !isHarmless([]byte(child.Name)) && variantIn(child, "") == "" {
				f.passedOver = cmp.Or(f.passedOver, child.Name)
			}
		case child.Name != "" && isBeside(grid, grids):
		default:
			f.lines = append(f.lines, grid+rules)
		}
	}
}

// isBeside reports whether a grid only goes with another in the same object, as
// its solution or its regions.
func isBeside(grid string, grids []string) bool {
	cells := cellsIn(grid)
	return len(grids) > 1 && (isRegionMap(cells) || !slices.ContainsFunc(cells, isEmptyCell) && slices.ContainsFunc(grids, func(other string) bool {
		open := cellsIn(other)
		if len(open) != len(cells) || !slices.ContainsFunc(open, isEmptyCell) {
			return false
		}
		puzzle, _, err := digitsOf(open)
		return err == nil && validate(puzzle) == nil && isSolution(cells, puzzle.Givens)
	}))
}

func cellsIn(grid string) []puzzlekit.Span {
	return table.Cells(table.Fields(puzzlekit.Span{Text: grid}))
}

func isEmptyCell(cell puzzlekit.Span) bool { return table.IsBlank(cell.Text) }

// variantIn returns words for the variant that a node tells of, or "". They are a
// rule of the typed form only if the node is no more than that rule.
func variantIn(n tree.Node, grid string) string {
	switch text := strings.ToLower(n.Text); {
	case grid != "" && isRegionMap(cellsIn(grid)):
		return "jigsaw"
	case len(n.Children) == 0 && slices.Contains([]string{"", "false", "0", "none", "classic", "standard", "normal"}, text):
		return ""
	case variant.IsSwitch(text) && !slices.Contains([]string{"name", "title"}, strings.ToLower(n.Name)):
		return text
	case variant.IsSwitch(n.Name) && text == "true":
		return n.Name
	case grid == "" && headsVariant(puzzlekit.Span{Text: text}):
		return namedVariant(text) + " variant"
	case slices.Contains([]string{"rules", "constraints", "boxes", "shape"}, strings.ToLower(n.Name)):
		return "variant"
	case namedVariant(n.Name) != "":
		return namedVariant(n.Name) + " variant"
	}
	return ""
}

// gridText returns a node as a line for readLine, if it is meant as a grid: a
// long string, a list of cells or a list of rows.
func (f *finds) gridText(n tree.Node) string {
	if !n.IsList {
		text := strings.Join(strings.Fields(n.Text), " ")
		isSmall := (len(text) == 16 || len(text) == 36) && strings.Trim(text, "0123456.") == ""
		if line := (puzzlekit.Span{Text: text}); isSmall || len(text) >= 64 && !isHash([]byte(text)) && holdsGrid(line) && !table.HasProse(strings.Map(dropCapital, text)) {
			return text
		}
		return ""
	}
	if cells := rowOf(n); len(cells) >= 64 || len(cells) == 16 || len(cells) == 36 {
		return strings.Join(cells, " ")
	}
	var cells []string
	for _, child := range n.Children {
		row := rowOf(child)
		if len(row) != len(n.Children) || len(row) < shape.MinSide {
			return ""
		}
		cells = append(cells, row...)
	}
	if len(cells) > 0 && n.Children[0].Name != "" && n.Children[0].IsList && isNumbered(n.Children[0].Children[0]) {
		f.transposable = f.transposable || isNumbered(n.Children[0])
		cells = transposed(cells, len(n.Children)) // pandas numbers the rows within each column
	}
	return strings.Join(cells, " ")
}

// dropCapital leaves out what may be a large grid's digit.
func dropCapital(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return '.'
	}
	return r
}

func isNumbered(n tree.Node) bool { return puzzlekit.StartsWithDigit(puzzlekit.Span{Text: n.Name}) }

// rowOf returns the cells that a list or a string holds, or nil if it holds anything else.
func rowOf(n tree.Node) (cells []string) {
	for _, cell := range cellsIn(n.Text) {
		cells = append(cells, cell.Text)
	}
	for _, child := range n.Children {
		text := strings.TrimSpace(child.Text)
		if child.IsList || !table.IsCell(text) || strings.ContainsAny(text, table.Framing) {
			return nil
		}
		cells = append(cells, cmp.Or(table.Whole(puzzlekit.Span{Text: text}).Text, "."))
	}
	return cells
}

func transposed(cells []string, side int) []string {
	turned := make([]string, len(cells))
	for i, cell := range cells {
		turned[i%side*side+i/side] = cell
	}
	return turned
}
