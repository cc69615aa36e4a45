package cli

import (
	"context"
	"slices"

	"github.com/spf13/pflag"
)

// A command is one row of the table behind parsing, help, completion and the man page.
type command struct {
	name, args string
	summary    string
	details    string
	example    string // what follows the program's name, with PUZZLE for any puzzle

	puzzle           bool // whether the first argument names one
	minArgs, maxArgs int  // after the puzzle
	flags            []string
	define           func(*flags, *pflag.FlagSet) // declares flags that no other command has
	formats          []string                     // the default comes first
	writesPuzzles    bool                         // whether a puzzle's own file forms are formats too
	run              func(*invocation, context.Context) error
}

const anyNumber = 1 << 30

func commands() []*command {
	solving := func(own ...string) []string {
		return slices.Concat(own, []string{"expr", "engine", "encoding", "timeout", "jobs", "stats", "output"})
	}
	return []*command{{
		name: "solve", args: "PUZZLE [FILE...]", summary: "print the answer in the puzzle's own form",
		details: "Every answer is checked before it is printed. With several puzzles in the input, each answer " +
			"follows a line `# NAME`; a bad puzzle is reported, and the rest are solved.",
		example: "solve PUZZLE puzzle.txt --cross-check",
		puzzle:  true, maxArgs: anyNumber, run: (*invocation).solve,
		flags:   solving("limit", "all", "forced", "cross-check", "part", "proof", "format"),
		formats: []string{"text", "json", "line", "link", "svg", "png"},
	}, {
		name: "count", args: "PUZZLE [FILE...]", summary: "print the exact number of answers",
		details: "One decimal integer a line, for each puzzle in order. A run that is stopped prints no number.",
		example: "count PUZZLE puzzle.txt --part 1/4",
		puzzle:  true, maxArgs: anyNumber, run: (*invocation).count,
		flags:   solving("cross-check", "part", "proof", "format"),
		formats: []string{"text", "json", "svg", "png"},
	}, {
		name: "check", args: "PUZZLE FILE ANSWER", summary: "say whether an answer is right, and which rule it breaks where",
		details: "ANSWER holds what solve might have printed; any right answer will do. " +
			"Either file may be `-`, and -e may stand for FILE. For a batch, ANSWER holds the answers in the same order.",
		example: "check PUZZLE puzzle.txt answer.txt",
		puzzle:  true, minArgs: 1, maxArgs: 2, run: (*invocation).check,
		flags: solving("cross-check"),
	}, {
		name: "explain", args: "PUZZLE [FILE]", summary: "name the clues that clash, or show where two answers differ",
		details: "With no solution, it lists clues that cannot all hold, none of which can be spared. " +
			"With several, it shows two, and extra clues that would leave only the first.",
		example: "explain PUZZLE puzzle.txt",
		puzzle:  true, maxArgs: 1, run: (*invocation).explain,
		flags:   solving("format"),
		formats: []string{"text", "json"},
	}, {
		name: "hint", args: "PUZZLE FILE [MARKS]", summary: "find the mistakes in a partly filled grid, or give the next step",
		details: "MARKS is an answer with `?` for what is undecided. A step is as simple as can be found, and " +
			"comes with the clues and rules that force it.",
		example: "hint PUZZLE puzzle.txt marks.txt -o hint.svg",
		puzzle:  true, maxArgs: 2, run: (*invocation).hint,
		flags:   []string{"all", "expr", "timeout", "format", "output"},
		formats: []string{"text", "json", "svg", "png"},
	}, {
		name: "grade", args: "PUZZLE [FILE...]", summary: "give a grid puzzle's verdict, its difficulty and its spare clues",
		details: "The difficulty is that of the hardest step that is needed. A clue is spare if the answer is still unique without it.",
		example: "grade PUZZLE puzzles.txt",
		puzzle:  true, maxArgs: anyNumber, run: (*invocation).grade,
		flags:   []string{"expr", "timeout", "jobs", "format", "output"},
		formats: []string{"text", "json"},
	}, {
		name: "generate", args: "PUZZLE", summary: "make instances",
		details: "They come out in the puzzle's input form, as sheets to fill in, or as a booklet. The same --seed gives the same instances.",
		example: "generate PUZZLE --number 10 --seed 1",
		puzzle:  true, writesPuzzles: true, run: (*invocation).generate,
		flags:   []string{"size", "number", "seed", "title", "paper", "timeout", "jobs", "format", "output"},
		formats: []string{"text", "json", "line", "link", "svg", "png", "pdf"},
	}, {
		name: "export", args: "PUZZLE [FILE...]", summary: "write the puzzle as a formula for other solvers, a link, a sheet or a booklet",
		details: "The formula describes itself, so decode needs nothing else. As svg or png it is the unsolved puzzle. " +
			"As text, link or pdf it takes any number of puzzles.",
		example: "export PUZZLE puzzle.txt -o puzzle.cnf",
		puzzle:  true, maxArgs: anyNumber, writesPuzzles: true, run: (*invocation).export,
		flags:   solving("part", "title", "paper", "format"),
		formats: []string{"dimacs", "opb", "opb2024", "wcnf", "wcnf2022", "text", "link", "svg", "png", "pdf"},
	}, {
		name: "decode", args: "FORMULA [RESULT]", summary: "turn a solver's output for an exported formula into a checked answer",
		details: "RESULT, or else standard input, holds the `s` and `v` lines of the SAT competition, or MiniSat's result file.",
		example: "decode puzzle.cnf result.txt",
		minArgs: 1, maxArgs: 2, run: (*invocation).decode,
		flags:   []string{"timeout", "format", "output"},
		formats: []string{"text", "json", "line", "svg", "png"},
	}, {
		name: "bench", args: "[PUZZLE [FILE...]]", summary: "compare engines, encodings and peers on the same instances",
		details: "It times whole processes on one core, over the built-in suite or your files; a folder stands for the files in it. " +
			"Every answer is checked, and a wrong one gets no time. A run that is stopped still reports what it has measured.",
		example: "bench PUZZLE --engine gophersat --encoding totalizer,native",
		maxArgs: anyNumber, run: (*invocation).bench, define: defineBenchFlags,
		flags:   []string{"expr", "timeout", "format", "output"},
		formats: []string{"text", "csv", "json", "md", "svg", "png"},
	}, {
		name: "list", summary: "list the puzzles", run: (*invocation).list,
	}, {
		name: "help", args: "[COMMAND or PUZZLE]", summary: "show a command's flags, or a puzzle's input form",
		maxArgs: 1, run: (*invocation).help,
	}, {
		name: "completion", args: "bash|zsh|fish", summary: "print a script that completes commands, puzzles and flags",
		example: "completion bash",
		minArgs: 1, maxArgs: 1, run: (*invocation).completion,
	}, {
		name: "man", summary: "print the man page", run: (*invocation).man,
	}, {
		name: "version", summary: "print the version", run: (*invocation).version,
	}}
}

func commandNames() (names []string) {
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

func findCommand(name string) *command {
	for _, c := range commands() {
		if c.name == name {
			return c
		}
	}
	return nil
}
