package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/spf13/pflag"
)

// This file is about the flags that belong to puzzles, such as --difficulty.

func ownFlags(info cluesat.Info, c *command) []cluesat.Flag {
	switch {
	case c.name == "generate":
		return info.GenerateFlags
	case c.name == "count" && info.SurveyFlag.Name != "":
		return []cluesat.Flag{info.SurveyFlag}
	}
	return nil
}

// defineOwnFlags declares each flag once, however many puzzles have it.
func (s *invocation) defineOwnFlags(c *command, set *pflag.FlagSet) {
	var flags []cluesat.Flag
	owners := make(map[cluesat.Flag][]string)
	for _, kind := range s.Puzzles {
		info := kind.About()
		for _, own := range ownFlags(info, c) {
			if owners[own] == nil {
				flags = append(flags, own)
			}
			owners[own] = append(owners[own], info.Name)
		}
	}
	for _, own := range flags {
		usage := nameFew(owners[own]) + ": " + own.Usage
		switch {
		case set.Lookup(own.Name) != nil:
			set.Lookup(own.Name).Usage += "; " + usage
		case own.Value == "":
			set.Bool(own.Name, false, usage)
		default:
			set.String(own.Name, "", "`"+own.Value+"` for "+usage)
		}
	}
}

func nameFew(names []string) string {
	const few = 3
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	return strings.Join(names, ", ")
}

// givenOwnFlags returns the values of the flags that belong to puzzles.
func (s *invocation) givenOwnFlags() (given map[string]string, err error) {
	given = make(map[string]string)
	s.set.Visit(func(f *pflag.Flag) {
		isOwn := func(own cluesat.Flag) bool { return own.Name == f.Name }
		switch {
		case f.Name == "help" || slices.Contains(s.command.flags, f.Name):
		case !slices.ContainsFunc(ownFlags(s.kind.About(), s.command), isOwn):
			err = cluesat.Usagef("%s has no flag --%s", s.kind.About().Name, f.Name)
		case f.Value.Type() != "bool" || f.Value.String() == "true":
			given[f.Name] = f.Value.String()
		}
	})
	return given, err
}
