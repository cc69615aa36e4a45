package puzzles_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzles"
)

//go:generate go test . -run Reference -update

var update = flag.Bool("update", false, "rewrite the reference page")

func referencePage() string {
	var page strings.Builder
	page.WriteString("# The puzzles\n\n<!-- Made by `make generate` from each puzzle's Help. -->\n\n" +
		"`cluesat help NAME` prints the same text. [Commands](commands.md#input) has what holds for every input, " +
		"and [Limits](limits.md) what holds for every engine.\n\n| puzzle | task | with no solution prints |\n|---|---|---|\n")
	for _, kind := range puzzles.All() {
		info, none := kind.About(), "nothing"
		if info.Layout.None != "" {
			none = "`" + info.Layout.None + "`"
		}
		fmt.Fprintf(&page, "| [%s](#%[1]s) | %s | %s |\n", info.Name, info.Summary, none)
	}
	for _, kind := range puzzles.All() {
		info := kind.About()
		fmt.Fprintf(&page, "\n## %s\n", info.Name)
		for heading, body := range info.Help.Sections() {
			fmt.Fprintf(&page, "\n**%s.** %s\n", heading, body)
		}
		fmt.Fprintf(&page, "\n```console\n$ %s\n...\n```\n", info.ExampleCommand("cluesat"))
	}
	return page.String()
}

func TestReferencePageIsCurrent(t *testing.T) {
	const path = "../docs/puzzles.md"
	if *update {
		if err := os.WriteFile(path, []byte(referencePage()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || string(page) != referencePage() {
		t.Errorf("%s is out of date; run make generate (%v)", path, err)
	}
}
