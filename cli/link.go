package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

const linkName = "link"

// linkKind stands for whichever puzzle each link names.
func (s *invocation) linkKind() cluesat.Kind {
	return &cluesat.Dispatcher{
		Info: cluesat.Info{
			Name: linkName, Summary: "links to puzzles of any genres",
			Layout: cluesat.Layout{Style: cluesat.Few, None: "No solution", Spaced: true},
			Claims: link.Is,
			Help: cluesat.Help{
				Input: "A link a line. A link may also stand for both PUZZLE and FILE in any command. " +
					"One of Tatham's game IDs needs its game's name and a colon before it. Nothing is ever fetched.",
				Example: "https://puzz.link/p?nurikabe/3/2/2j1",
			},
		},
		Can:   cluesat.Abilities{Native: true, Draw: true, ParseAnswer: true, Play: true},
		Parse: s.parseLink,
	}
}

// isLink reports whether an argument is a link, and not the name of a file.
func isLink(arg string) bool {
	if !link.Is(arg) {
		return false
	}
	_, err := os.Stat(arg)
	return err != nil
}

func (s *invocation) takesLinks() bool { return s.kind != nil && s.kind.About().Claims != nil }

// claimant returns the puzzle that a link names, or nil.
func (s *invocation) claimant(text string) cluesat.Kind {
	i := slices.IndexFunc(s.Puzzles, func(kind cluesat.Kind) bool {
		claims := kind.About().Claims
		return claims != nil && claims(text)
	})
	if i < 0 {
		return nil
	}
	return s.Puzzles[i]
}

func (s *invocation) parseLink(in *puzzlekit.Scanner) (cluesat.Instance, error) {
	line, err := in.Line("a link")
	in.Resume()
	if err != nil {
		return cluesat.Instance{}, err
	}
	kind := s.claimant(line.Text)
	if kind == nil {
		return cluesat.Instance{}, s.unclaimed(line)
	}
	for record, err := range kind.Instances(puzzlekit.NewScanner(in.Name(), strings.NewReader(line.Text))) {
		for _, note := range record.Notes {
			in.Notef("%s", strings.TrimPrefix(note, in.Name()+": "))
		}
		if fault, placed := errors.AsType[*puzzlekit.Error](err); placed {
			err = faultAt(line, fault.Column, fault.Cause)
		}
		return record.Value, err
	}
	return cluesat.Instance{}, line.Errorf("this link holds no puzzle")
}

// unclaimed says why no puzzle takes a line for its link.
func (s *invocation) unclaimed(line puzzlekit.Span) error {
	address, err := link.Parse(line.Text)
	switch fault, placed := errors.AsType[*link.Error](err); {
	case placed:
		return faultAt(line, fault.Column, fault.Cause)
	case address.Game == "":
		return line.Errorf("a game ID does not say which game it is from: name the puzzle, as in '%s %s PUZZLE ID'", s.Name, s.command.name)
	}
	column := strings.Index(strings.ToLower(line.Text), address.Game) + 1
	return faultAt(line, column, fmt.Sprintf("the genre %.30q is not one that %s knows; '%[2]s list' names those", address.Game, s.Name))
}

func faultAt(line puzzlekit.Span, column int, cause string) error {
	return line.Slice(min(max(column-1, 0), len(line.Text)), len(line.Text)).Errorf("%s", cause)
}
