package benchmarks

import (
	"context"
	"encoding/json"
	"math/big"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/pencil"
)

// cspuz takes a puzz.link link, and says whether its answer is unique.
func cspuz() measure.Peer {
	lacking := []*grid.Genre{pencil.Binairo, pencil.Numberlink, pencil.Galaxies, pencil.KenKen, pencil.Futoshiki}
	return pencilPeer("cspuz", onPath("run_solver"), lacking, func(boards []*grid.Board) (calls []measure.Call) {
		for _, b := range boards {
			link := b.Link()
			if !strings.Contains(link, "puzz.link") {
				return nil
			}
			calls = append(calls, measure.Call{Args: []string{link}, Read: readCspuz})
		}
		return calls
	})
}

func readCspuz(out measure.Output) ([]measure.Reply, error) {
	_, status, _ := strings.Cut(strings.TrimSpace(out.Stdout), "Answer Status: ")
	found := slices.Index([]string{"No Answer", "Unique", "Not unique"}, status)
	if found < 0 {
		return nil, errNoVerdict
	}
	return []measure.Reply{verdict(found)}, nil
}

// noqx is a server, so one process takes all the boards, as JSON.
func noqx() measure.Peer {
	lacking := []*grid.Genre{pencil.Sashigane, pencil.Futoshiki}
	return pencilPeer("noqx", pythonWith("noqx.clingo"), lacking, func(boards []*grid.Board) []measure.Call {
		wantsUniqueRows := func(b *grid.Board) bool { return b.Genre == pencil.Binairo && len(optionsOf(b)) == 0 }
		if slices.ContainsFunc(boards, wantsUniqueRows) {
			return nil
		}
		script := toolkit{name: "noqx", extension: ".py"}.model("main")
		return []measure.Call{{
			Args: []string{"main.py"}, Files: map[string]string{"main.py": script},
			Stdin: strings.Join(each(boards, boardJSON), "\n"), Read: readNoqx,
		}}
	})
}

func readNoqx(out measure.Output) ([]measure.Reply, error) {
	if out.ExitCode != 0 {
		return nil, errNoVerdict
	}
	return each(numbersIn(out.Stdout), verdict), nil
}

func verdict(found int) measure.Reply {
	return measure.Reply{Found: big.NewInt(int64(found)), Unshown: true}
}

// pencilPeer returns a peer that is asked about uniqueness, on the genres that it does not lack.
func pencilPeer(name string, find func(context.Context) string, lacking []*grid.Genre, calls func([]*grid.Board) []measure.Call) measure.Peer {
	genres := slices.DeleteFunc(pencil.Genres(), func(g *grid.Genre) bool { return slices.Contains(lacking, g) })
	names := each(genres, func(g *grid.Genre) string { return g.Name })
	return peer(name, names, find, func(job measure.Job) []measure.Call {
		puzzle := genres[slices.Index(names, job.Kind.About().Name)].Puzzle()
		var boards []*grid.Board
		for _, instance := range job.Instances {
			b, err := puzzle.ParseString(instance.String())
			if err != nil || job.Question != measure.Unique || hasOtherRules(b) {
				return nil
			}
			boards = append(boards, b)
		}
		return calls(boards)
	})
}

// hasOtherRules reports whether a board has an option that the peers do not.
func hasOtherRules(b *grid.Board) bool {
	for name := range optionsOf(b) {
		if !slices.Contains([]string{"stars", "fleet", "unique"}, name) {
			return true
		}
	}
	return false
}

func optionsOf(b *grid.Board) map[string][]int {
	options := make(map[string][]int)
	for _, o := range b.Genre.Options {
		if values := o.All(b); values != nil {
			options[o.Name] = values
		}
	}
	return options
}

func boardJSON(b *grid.Board) string {
	type object = map[string]any
	clues := []object{}
	for _, c := range b.Clues() {
		sign := strings.Trim(string(c.Sign), "\x00")
		clues = append(clues, object{"y": c.At.Y, "x": c.At.X, "numbers": append([]int{}, c.Numbers...), "sign": sign})
	}
	text, _ := json.Marshal(object{ // of numbers and strings alone
		"genre": b.Genre.Name, "width": b.Width, "height": b.Height, "options": optionsOf(b),
		"clues": clues, "walls": append([]grid.Place{}, b.Places(b.Wall)...),
	})
	return string(text)
}
