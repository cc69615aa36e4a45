package sudoku

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/grade"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// climbs is how many solutions a pattern's search starts from.
const climbs = 18

// climb changes one given at a time, and keeps the changes that let the techniques
// get further. It reports whether it came to a puzzle that fills the order.
func (m maker) climb(ctx context.Context, in Instance, g *grade.Geometry) (done bool, err error) {
	const slack = 12 // the most pencil marks that a change may add
	var places []int
	for cell, digit := range in.Givens {
		if digit != 0 {
			places = append(places, cell)
		}
	}
	guide, cells := min(m.ceiling(), play.Medium), len(in.Givens)
	marks, _ := g.Remaining(in.Givens, guide)
	for range 3_000_000 / cells / m.side {
		cell := places[m.random.IntN(len(places))]
		old := in.Givens[cell]
		in.Givens[cell] = uint8(1 + m.random.IntN(m.side))
		if in.Givens[cell] == old || g.Clashes(in.Givens, cell) {
			in.Givens[cell] = old
			continue
		}
		left, consistent := g.Remaining(in.Givens, guide)
		count := 0
		if consistent && (left <= marks+m.random.IntN(slack) || marks == 0) {
			count, _, err = in.countUpTo(ctx, 2)
		}
		switch count {
		case 0:
			in.Givens[cell], left = old, marks
		case 1:
			done = !m.graded || g.Of(in.Givens) == m.level
		}
		marks = left
		if done || err != nil || ctx.Err() != nil {
			return done, cmp.Or(err, ctx.Err())
		}
	}
	return false, nil
}

// vetPattern refuses a pattern that plainly has no puzzle.
func (o order) vetPattern() error {
	const fewestClassic = 17 // as McGuire, Tugemann and Civario proved
	if o.pattern.Side() != o.side {
		return cluesat.Usagef("the size is %d, but the pattern is %d×%[2]d", o.side, o.pattern.Side())
	}
	givens, fewest := len(o.pattern)-bytes.Count(o.pattern, []byte{0}), o.side-1
	if o.side == 9 && !o.isVariant() {
		fewest = fewestClassic
	}
	turned := slices.Clone(o.pattern)
	slices.Reverse(turned)
	switch {
	case givens < fewest && !o.killer:
		return cluesat.Usagef("the pattern has %d givens, but it takes at least %d to leave one solution", givens, fewest)
	case o.symmetric && !slices.Equal(turned, o.pattern):
		return cluesat.Usagef("the pattern is not symmetric")
	case !o.isVariant():
		return vetBands(o.pattern)
	}
	return nil
}

// vetBands finds two empty lines through the same boxes.
func vetBands(pattern Grid) error {
	s, in := pattern.shape(), Instance{Givens: pattern}
	for kind, width := range [...]int{s.BoxHeight, s.BoxWidth} {
		last := -1
		for i, line := range in.houses()[kind] {
			if slices.ContainsFunc(line, func(cell int) bool { return pattern[cell] != 0 }) {
				continue
			}
			if last >= 0 && last/width == i/width {
				return cluesat.Usagef("the pattern has no given in %ss %d and %d, so they could change places", in.houseKind(kind), last+1, i+1)
			}
			last = i
		}
	}
	return nil
}

// readPattern reads a grid in which any digit, letter or sign but those for an empty cell stands for a given.
func readPattern(r cluesat.Recipe, name string) (pattern Grid, err error) {
	const most = 1 << 16
	file, err := r.File(name)
	if err != nil {
		return nil, cluesat.Usagef("%v", err)
	}
	defer func() { _ = file.Close() }()
	s := puzzlekit.NewScanner(name, io.LimitReader(file, most))
	for line, more := s.NextRaw(); more; line, more = s.NextRaw() {
		isTitle := strings.HasPrefix(line.Text, "# ") && strings.ContainsFunc(line.Text, unicode.IsLetter)
		if isTitle || strings.Contains(line.Text, "+-") || strings.Contains(line.Text, "-+") {
			continue
		}
		fields := line.Blanking("|[]").Fields(most)
		if len(fields) < variant.MinSide || slices.ContainsFunc(fields, func(f puzzlekit.Span) bool { return len([]rune(f.Text)) > 2 }) {
			fields = table.Characters(fields...)
		}
		for _, field := range fields {
			pattern = append(pattern, 1)
			if slices.Contains([]string{".", "0", "_", "-", "·"}, field.Text) {
				pattern[len(pattern)-1] = 0
			}
		}
	}
	if side := pattern.Side(); s.Err() == nil && (side == 0 || side*side != len(pattern)) {
		return nil, cluesat.Usagef("%s has %d cells, which make no square: write x for a given and . for an empty cell", name, len(pattern))
	}
	return pattern, s.Err()
}
