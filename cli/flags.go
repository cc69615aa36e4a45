package cli

import (
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat/outside"
)

// flags are the values of all the commands' flags.
type flags struct {
	set *pflag.FlagSet // those of this command

	expr, engine, encoding, part, size string
	format, outputPath, proofPath      string
	title, paper                       string
	limit, jobs, number                int
	seed                               uint64
	timeout                            time.Duration
	all, forced, crossCheck, stats     bool
	wantsHelp                          bool

	benchFlags benchFlags
	options    cluesat.Options
}

// define declares every flag, once. In a usage text, backquotes name the value.
func (f *flags) define(c *command) *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.StringVarP(&f.expr, "expr", "e", "", "read the puzzle from `TEXT`, where / may stand for a line break")
	set.StringVar(&f.engine, "engine", "", "`NAME` is auto (the default), gophersat, native, bdd, or an outside solver's name or path")
	set.StringVar(&f.encoding, "encoding", "", "spell constraints out with these `NAMES`; help encodings lists them")
	set.BoolVar(&f.crossCheck, "cross-check", false, "also answer by the other route, and fail if the two disagree")
	set.IntVar(&f.limit, "limit", 0, "print at most `N` answers")
	set.BoolVar(&f.all, "all", false, "print every answer, or every hint")
	set.BoolVar(&f.forced, "forced", false, "show what all the answers of a grid puzzle share, without listing them")
	set.StringVar(&f.title, "title", "", "put `TEXT` at the head of a booklet")
	set.StringVar(&f.paper, "paper", "a4", "lay a booklet out on `PAPER`, a4 or letter")
	set.StringVar(&f.part, "part", "", "do share `K/N` of the answers; the counts of shares 1 to N add up to the whole")
	set.StringVar(&f.proofPath, "proof", "", "if there is no solution, write a DRAT proof of the exported CNF to `FILE`")
	set.StringVar(&f.size, "size", "", "make them of size `N`, or WxH; each puzzle's help says what that means")
	set.IntVarP(&f.number, "number", "n", 1, "make `N` instances")
	set.Uint64Var(&f.seed, "seed", 0, "make the instances that go with `N`, and not new ones")
	set.DurationVar(&f.timeout, "timeout", 0, "stop after `TIME`, such as 30s or 2m")
	set.IntVarP(&f.jobs, "jobs", "j", 0, "use `N` cores, and not all; the output does not depend on it")
	set.BoolVar(&f.stats, "stats", false, "report the engine, the formula's size and the times on standard error")
	set.StringVar(&f.format, "format", "", "`FORMAT` is one of "+strings.Join(c.formats, ", "))
	set.StringVarP(&f.outputPath, "output", "o", "", "write to `FILE`, whose extension picks the format; a failed run leaves it as it was")
	set.BoolVarP(&f.wantsHelp, "help", "h", false, "show this help")
	return set
}

// flagSet returns the flags of a command, with those that the puzzles add to it.
func (s *invocation) flagSet(c *command) *pflag.FlagSet {
	every := s.define(c)
	set := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	set.SortFlags = false
	if c.define != nil {
		c.define(&s.flags, set)
	}
	for _, name := range c.flags {
		set.AddFlag(every.Lookup(name))
	}
	s.defineOwnFlags(c, set)
	set.AddFlag(every.Lookup("help"))
	return set
}

func spellings(f *pflag.Flag) []string {
	if f.Shorthand == "" {
		return []string{"--" + f.Name}
	}
	return []string{"-" + f.Shorthand, "--" + f.Name}
}

// valueName returns what a flag's value is called, or "" if it takes none, and its usage.
func valueName(f *pflag.Flag) (name, usage string) {
	if f.Value.Type() == "bool" {
		return "", f.Usage
	}
	return pflag.UnquoteUsage(f)
}

func describeFlag(f *pflag.Flag) (synopsis, usage string) {
	value, usage := valueName(f)
	return strings.TrimSpace(strings.Join(spellings(f), ", ") + " " + value), usage
}

func engineNames() []string {
	builtIn := []string{string(cluesat.Auto), string(cluesat.Gophersat), string(cluesat.Native), string(cluesat.BDD)}
	return append(builtIn, outside.Names()...)
}

func encodingNames() (names []string) {
	for _, choice := range encode.Choices() {
		names = append(names, choice.Name)
	}
	return names
}
