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
	"github.com/cluesat/cluesat/puzzles/pencil"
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
		page.WriteString("\n## " + entry(kind.About()))
	}
	return page.String()
}

func genresPage(string) string {
	var page strings.Builder
	page.WriteString("# The genres\n\n<!-- Made by `make generate` from each genre's rules. -->\n\n" +
		"`cluesat help NAME` prints the same text. [Pencil puzzles](pencil.md) has what holds for them all.\n")
	family := ""
	for _, genre := range pencil.Genres() {
		if genre.Family != family {
			family = genre.Family
			page.WriteString("\n## " + strings.ToUpper(family[:1]) + family[1:] + "\n")
		}
		info := genre.Puzzle().Info
		info.Help.Limits = "" // the same for all
		page.WriteString("\n### " + entry(info))
	}
	return page.String()
}

func entry(info cluesat.Info) string {
	text := info.Name + "\n"
	for heading, body := range info.Help.Sections() {
		text += fmt.Sprintf("\n**%s.** %s\n", heading, body)
	}
	return text + fmt.Sprintf("\n```console\n$ %s\n...\n```\n", info.ExampleCommand("cluesat"))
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
	pages := map[string]func(string) string{
		"../docs/puzzles.md": referencePage, "../docs/genres.md": genresPage, "../docs/limits.md": limitsPage,
	}
	for path, rewrite := range pages {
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
