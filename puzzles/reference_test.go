package puzzles_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/formula"
	"github.com/cluesat/cluesat/puzzles"
)

//go:generate go test . -run Reference -update

var update = flag.Bool("update", false, "rewrite the reference pages")

// besideGenres returns the puzzles that are not pencil genres, which have a page of their own.
func besideGenres() []cluesat.Kind {
	return slices.DeleteFunc(puzzles.All(), func(kind cluesat.Kind) bool { return kind.About().Family != "" })
}

func referencePage(string) string {
	var page strings.Builder
	page.WriteString("# The puzzles\n\n<!-- Made by `make generate` from each puzzle's Help. -->\n\n" +
		"`cluesat help NAME` prints the same text. [Commands](commands.md#input) has what holds for every input, " +
		"and [Limits](limits.md) what holds for every engine.\n\n| puzzle | task | with no solution prints |\n|---|---|---|\n")
	for _, kind := range besideGenres() {
		info, none := kind.About(), "nothing"
		if info.Layout.None != "" {
			none = "`" + info.Layout.None + "`"
		}
		fmt.Fprintf(&page, "| [%s](#%[1]s) | %s | %s |\n", info.Name, info.Summary, none)
	}
	for _, kind := range besideGenres() {
		info := kind.About()
		fmt.Fprintf(&page, "\n## %s\n", info.Name)
		for heading, body := range info.Help.Sections() {
			fmt.Fprintf(&page, "\n**%s.** %s\n", heading, body)
		}
		fmt.Fprintf(&page, "\n```console\n$ %s\n...\n```\n", info.ExampleCommand("cluesat"))
	}
	return page.String()
}

// limitsPage replaces the end of the page with a row for each puzzle.
func limitsPage(page string) string {
	const marker = "<!-- The rest is made by `make generate` from each puzzle's Help. -->"
	page, _, _ = strings.Cut(page, marker)
	page += marker + "\n\n| puzzle | limits |\n|---|---|\n"
	for _, kind := range append(besideGenres(), formula.Kinds()...) {
		page += fmt.Sprintf("| %s | %s |\n", kind.About().Name, kind.About().Help.Limits)
	}
	return page
}

func TestReferencePagesAreCurrent(t *testing.T) {
	for path, rewrite := range map[string]func(string) string{"../docs/puzzles.md": referencePage, "../docs/limits.md": limitsPage} {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		switch want := rewrite(string(page)); {
		case *update:
			if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		case want != string(page):
			t.Errorf("%s is out of date; run make generate", path)
		}
	}
}
