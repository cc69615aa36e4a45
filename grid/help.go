package grid

import (
	"fmt"
	"strings"

	"github.com/cluesat/cluesat"
)

func (g *Genre) help() cluesat.Help {
	statements := []string{g.Summary}
	for _, rule := range g.Rules {
		if rule.option != nil {
			rule.Name += " (with `" + rule.option.Name + "`)"
		}
		statements = append(statements, rule.Name)
	}
	return cluesat.Help{
		Rules:   prose(statements),
		Input:   g.inputHelp() + g.linkHelp(),
		Limits:  fmt.Sprintf("Boards of up to %d by %[1]d.", MaxSide),
		Example: strings.ReplaceAll(g.Example, "/", "\n") + "\n",
	}
}

// prose makes a sentence of each statement.
func prose(statements []string) string {
	var sentences []string
	for _, s := range statements {
		sentences = append(sentences, strings.ToUpper(s[:1])+s[1:]+".")
	}
	return strings.Join(sentences, " ")
}

func (g *Genre) inputHelp() string {
	help := "A grid with a field for each cell, which is `.` if it is empty."
	switch {
	case g.Rooms:
		help = "A grid with a letter for each cell's room, or one drawn with `+`, `-` and `|`."
	case g.sites()&(OnEdge|OnCorner) != 0:
		help = "A grid drawn in a frame of `+`, `-` and `|`."
	case g.margin() != margin{}:
		help += " The clues outside the board take rows and columns of their own."
	}
	for i, k := range g.Clues {
		help += []string{" A clue is ", " Another is "}[min(i, 1)] + k.form() + "."
	}
	for _, o := range g.Options {
		help += " " + o.help()
	}
	return help
}

func (g *Genre) linkHelp() (help string) {
	for _, l := range g.Links {
		if l.tatham {
			help += " It may be an ID of Tatham's game " + l.games[0] + "."
		} else {
			help += " It may be a puzz.link link to `" + l.games[0] + "`."
		}
	}
	return help
}

func (b *Board) rulesInForce() string {
	statements := []string{b.Genre.Summary}
	for _, rule := range b.Genre.Rules {
		if rule.option == nil || rule.option.Of(b) != 0 {
			statements = append(statements, rule.Name)
		}
	}
	return prose(statements)
}
