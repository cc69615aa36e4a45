package benchmarks

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/pencil"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

// generatorTasks make several puzzles in a process, so that its start does not decide.
func generatorTasks() []measure.Task {
	const batch = 10
	type flags = map[string]string
	tasks := []measure.Task{
		order(sudoku.Puzzle, usual, 1000, 9, nil),
		order(sudoku.Puzzle, large, batch, 16, nil),
		order(sudoku.Puzzle, large, batch, 25, nil),
		order(sudoku.Puzzle, usual, batch, 9, flags{"variant": "diagonal"}),
		order(sudoku.Puzzle, usual, batch, 9, flags{"variant": "jigsaw"}),
		order(sudoku.Puzzle, usual, batch, 9, flags{"variant": "killer"}),
		order(sudoku.Puzzle, usual, batch, 9, flags{"variant": "killer", "difficulty": "hard"}),
		order(nonogram.Puzzle, usual, batch, 30, nil),
	}
	for _, g := range pencil.Genres() {
		usualSide, _, most := g.Maker.Sides()
		tasks = append(tasks, order(g.Puzzle(), usual, batch, usualSide, nil), order(g.Puzzle(), large, 1, most, nil))
	}
	return tasks
}

func order(kind cluesat.Kind, size measure.Size, number, side int, flags map[string]string) measure.Task {
	name := strings.Join(append([]string{fmt.Sprintf("%dx%[1]d", side)}, slices.Sorted(maps.Values(flags))...), " ")
	return measure.Task{
		Kind: kind, Name: fmt.Sprintf("%d of %s", number, name), Size: size, Question: measure.Generate,
		Order: measure.Order{Number: number, Side: side, Flags: flags},
	}
}

// tathamGames has, by puzzle or variant, the game of Simon Tatham's that makes it, and
// its parameters for a side. They ask for his level that is nearest to ours.
var tathamGames = map[string]struct{ game, parameters string }{
	"akari":       {"lightup", "SIDExSIDEb20s2d1"},
	"binairo":     {"unruly", "SIDExSIDEdn"},
	"fillomino":   {"filling", "SIDExSIDE"},
	"futoshiki":   {"unequal", "SIDEdk"},
	"galaxies":    {"galaxies", "SIDExSIDEdn"},
	"hashi":       {"bridges", "SIDExSIDEi30e10m2d1"},
	"hitori":      {"singles", "SIDExSIDEdk"},
	"kenken":      {"keen", "SIDEdn"},
	"kurodoko":    {"range", "SIDExSIDE"},
	"masyu":       {"pearl", "SIDExSIDEdt"},
	"nonogram":    {"pattern", "SIDExSIDE"},
	"shikaku":     {"rect", "SIDExSIDE"},
	"skyscrapers": {"towers", "SIDEdh"},
	"slitherlink": {"loopy", "SIDExSIDEt0dn"},
	"tents":       {"tents", "SIDExSIDEdt"},
	"diagonal":    {"solo", "3x3xdi"},
	"jigsaw":      {"solo", "9jdi"},
	"killer":      {"solo", "3x3ka"},
}

// tatham runs the games under Debian's names for them.
func tatham() measure.Peer {
	calls := func(job measure.Job) []measure.Call {
		entry := tathamGames[cmp.Or(job.Order.Flags["variant"], job.Kind.About().Name)]
		if entry.game == "" || job.Question != measure.Generate || job.Order.Flags["difficulty"] != "" {
			return nil
		}
		parameters := fmt.Sprintf("%s#%d", strings.ReplaceAll(entry.parameters, "SIDE", fmt.Sprint(job.Order.Side)), job.Seed)
		return []measure.Call{{
			Program: "sgt-" + entry.game, Args: []string{"--generate", fmt.Sprint(job.Order.Number), parameters}, Read: measure.ReadMade,
		}}
	}
	puzzles := []string{sudoku.Puzzle.Name}
	for _, name := range slices.Sorted(maps.Keys(tathamGames)) {
		if tathamGames[name].game != "solo" {
			puzzles = append(puzzles, name)
		}
	}
	return measure.Peer{Name: "tatham", Puzzles: puzzles, Generates: true, Find: func(ctx context.Context) func(measure.Job) []measure.Call {
		if onPath("sgt-solo")(ctx) == "" {
			return nil
		}
		return calls
	}}
}
