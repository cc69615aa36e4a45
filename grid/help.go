package grid

import (
	"strconv"
	"strings"

	"github.com/cluesat/cluesat"
)

// prose is text in the making. It leaves little garbage, since every genre's help
// is written at each start of a program, where each fresh page of memory counts.
type prose struct{ strings.Builder }

// say adds a sentence, which is given in parts and without its full stop.
func (p *prose) say(first string, rest ...string) {
	if p.Len() > 0 {
		p.WriteByte(' ')
	}
	p.WriteString(strings.ToUpper(first[:1]))
	p.WriteString(first[1:])
	for _, part := range rest {
		p.WriteString(part)
	}
	p.WriteByte('.')
}

func (g *Genre) help() cluesat.Help {
	const usualLength = 512
	var p prose
	p.Grow(usualLength)
	p.say(g.Summary)
	for _, rule := range g.Rules {
		if rule.option != nil {
			p.say(rule.Name, " (with `", rule.option.Name, "`)")
		} else {
			p.say(rule.Name)
		}
	}
	rules := p.String()
	g.sayInput(&p)
	side := strconv.Itoa(MaxSide)
	return cluesat.Help{
		Rules:   rules,
		Input:   p.String()[len(rules)+1:],
		Limits:  "Boards of up to " + side + " by " + side + ".",
		Example: strings.ReplaceAll(g.Example+"/", "/", "\n"),
	}
}

func (g *Genre) sayInput(p *prose) {
	switch {
	case g.Rooms:
		p.say("A grid with a letter for each cell's room, or one drawn with `+`, `-` and `|`")
	case g.sites()&(OnEdge|OnCorner) != 0:
		p.say("A grid drawn in a frame of `+`, `-` and `|`")
	default:
		p.say("A grid with a field for each cell, which is `.` if it is empty")
		if g.margin() != (margin{}) {
			p.say("The clues outside the board take rows and columns of their own")
		}
	}
	for i, k := range g.Clues {
		p.say([]string{"A clue is ", "Another is "}[min(i, 1)], k.form())
	}
	for _, o := range g.Options {
		numbers := " N"
		if o.List {
			numbers = " N N ..."
		}
		p.say("In a line `", o.Name, numbers, "` above the grid, N is ", o.Usage)
	}
	for _, l := range g.Links {
		if l.tatham {
			p.say("It may be an ID of Tatham's game ", l.games[0])
		} else {
			p.say("It may be a puzz.link link to `", l.games[0], "`")
		}
	}
}

func (b *Board) rulesInForce() string {
	var p prose
	p.say(b.Genre.Summary)
	for _, rule := range b.Genre.Rules {
		if rule.option == nil || rule.option.Of(b) != 0 {
			p.say(rule.Name)
		}
	}
	return p.String()
}
