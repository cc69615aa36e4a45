package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/formula"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// parse reads the command line into the invocation.
func (s *invocation) parse(args []string) error {
	if len(args) == 0 {
		return cluesat.Usagef("name a command\n\n%s", strings.TrimSpace(s.overview()))
	}
	name := args[0]
	switch name {
	case "-h", "--help":
		name = "help"
	case "--version":
		name = "version"
	}
	s.command = findCommand(name)
	if s.command == nil {
		if _, err := s.findPuzzle(name); err == nil {
			return cluesat.Usagef("a command comes first, as in: %s solve %s", s.Name, name)
		}
		i := slices.IndexFunc(args, func(arg string) bool { return findCommand(arg) != nil })
		if i > 0 && strings.HasPrefix(name, "-") { // flags came first
			return s.parse(slices.Concat(args[i:i+1], args[:i], args[i+1:]))
		}
		return unknown("command", name, commandNames())
	}
	s.set = s.flagSet(s.command)
	if err := s.set.Parse(args[1:]); err != nil {
		return s.flagError(err)
	}
	s.args = s.set.Args()
	if s.wantsHelp {
		s.command, s.args, s.flags = findCommand("help"), []string{name}, flags{}
		return nil
	}
	if err := s.parseArgs(); err != nil {
		return err
	}
	return s.parseOptions()
}

func (s *invocation) flagError(err error) error {
	missing, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return cluesat.Usagef("%v", err)
	}
	var names []string
	s.set.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	typed := "--" + missing.GetSpecifiedName()
	if shorthands := missing.GetSpecifiedShortnames(); shorthands != "" {
		typed = "-" + shorthands
	}
	return unknown(s.command.name+" flag", typed, names)
}

func (s *invocation) parseArgs() error {
	c := s.command
	if c.puzzle {
		if err := s.takePuzzle(); err != nil {
			return err
		}
		if _, err := s.givenOwnFlags(); err != nil {
			return err
		}
	}
	if len(s.args) < c.minArgs || len(s.args) > c.maxArgs {
		return s.wrongArgs()
	}
	return nil
}

// takePuzzle reads the argument PUZZLE, which a link makes needless.
func (s *invocation) takePuzzle() (err error) {
	linked := len(s.args) > 0 && isLink(s.args[0])
	if len(s.args) > 0 && !linked {
		if s.kind, err = s.findPuzzle(s.args[0]); err == nil {
			s.args = s.args[1:]
			return nil
		}
	}
	switch {
	case linked, link.Is(s.expr):
		s.kind = s.linkKind()
		return nil
	case len(s.args) == 0:
		return cluesat.Usagef("give a link, or name a puzzle: %s", strings.Join(s.puzzleNames(), ", "))
	}
	return err
}

func (s *invocation) wrongArgs() error {
	return cluesat.Usagef("usage: %s %s %s", s.Name, s.command.name, s.command.args)
}

// kinds returns all that may stand where a puzzle's name does.
func (s *invocation) kinds() []cluesat.Kind {
	return append(slices.Concat(s.Puzzles, formula.Kinds()), s.linkKind())
}

func (s *invocation) puzzleNames() (names []string) {
	for _, kind := range s.kinds() {
		names = append(names, kind.About().Name)
	}
	return names
}

func (s *invocation) findPuzzle(name string) (cluesat.Kind, error) {
	for _, kind := range s.kinds() {
		if kind.About().Name == strings.ToLower(name) {
			return kind, nil
		}
	}
	if s.Suite != nil { // it may have problems of its own, which bench runs this program on
		for _, task := range s.Suite().Tasks {
			if task.Kind.About().Name == name {
				return task.Kind, nil
			}
		}
	}
	return nil, unknown("puzzle", name, s.puzzleNames())
}
