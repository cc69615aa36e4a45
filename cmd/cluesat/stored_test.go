package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/cli"
	"github.com/cluesat/cluesat/formula"
	"github.com/cluesat/cluesat/puzzles"
)

// Every release must decode what earlier ones exported, so these files are never
// made again. Beside each lie a solver's result for it, and the answer in that.
func TestVersion1StillDecodes(t *testing.T) {
	const folder = "../../testdata/version1"
	app := cli.App{Name: "cluesat", Puzzles: puzzles.All()}
	names := []string{"hotkeys.opb", "hotkeys.wcnf", "nurikabe.cnf", "slitherlink.cnf", "kakuro.cnf"}
	for _, kind := range slices.Concat(app.Puzzles, formula.Kinds()) {
		if info := kind.About(); info.Family == "" { // the pencil genres share one layout
			names = append(names, info.Name+".cnf")
		}
	}
	for _, name := range names {
		path := filepath.Join(folder, name)
		answer, err := os.ReadFile(path + ".answer")
		if err != nil {
			t.Fatal(err)
		}
		var got, notes strings.Builder
		code := app.Run(t.Context(), []string{"decode", path, path + ".result"}, strings.NewReader(""), &got, &notes)
		if want := strings.ReplaceAll(string(answer), "\r\n", "\n"); code != 0 || got.String() != want {
			t.Errorf("%s: exit %d with\n%s%swant\n%s", name, code, &got, &notes, want)
		}
	}
}
