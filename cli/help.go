package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

const (
	tagline   = "solve, count, check and export puzzles through SAT"
	pageWidth = 88
)

func (s *invocation) show(text string) error {
	_, err := io.WriteString(s.out, text)
	return err
}

func (s *invocation) list(context.Context) error {
	var text strings.Builder
	for _, family := range families(s.Puzzles) {
		for _, info := range family {
			if info.Family != "" {
				info.Summary += " (" + info.Family + ")"
			}
			fmt.Fprintf(&text, "%-12s %s\n", info.Name, info.Summary)
		}
	}
	return s.show(text.String())
}

// families groups puzzles by family, in the order in which each first comes.
func families(kinds []cluesat.Kind) (groups [][]cluesat.Info) {
	for _, kind := range kinds {
		info := kind.About()
		i := slices.IndexFunc(groups, func(group []cluesat.Info) bool { return group[0].Family == info.Family })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], info)
	}
	return groups
}

func (s *invocation) topics() []string {
	return slices.Concat(commandNames(), s.puzzleNames(), []string{"encodings"})
}

func (s *invocation) help(context.Context) error {
	if len(s.args) == 0 {
		return s.show(s.overview())
	}
	topic := s.args[0]
	if c := findCommand(topic); c != nil {
		return s.show(s.commandHelp(c))
	}
	if kind, err := s.findPuzzle(topic); err == nil {
		return s.show(s.puzzleHelp(kind.About()))
	}
	if topic == "encodings" {
		return s.show(encodingsHelp())
	}
	return unknown("help topic", topic, s.topics())
}

func (s *invocation) overview() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n\nUsage: %s COMMAND [ARGUMENTS] [FLAGS]\n\nCommands:\n", s.Name, tagline, s.Name)
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-11s %s\n", c.name, c.summary)
	}
	text.WriteString("\nPuzzles, by family:\n")
	for _, family := range families(s.kinds()) {
		var names []string
		for _, info := range family {
			names = append(names, info.Name)
		}
		text.WriteString(wrap(fmt.Sprintf("  %-11s ", cmp.Or(family[0].Family, "general")), strings.Join(names, ", ")))
	}
	text.WriteString("\nExit codes:\n")
	for code, meaning := range exitMeanings {
		text.WriteString(wrap(fmt.Sprintf("  %d  ", code), meaning))
	}
	fmt.Fprintf(&text, "\nInput comes from files, standard input or -e, and a link stands for PUZZLE FILE.\nTry '%s help solve' or '%[1]s help PUZZLE'.\n", s.Name)
	return text.String()
}

func (s *invocation) commandHelp(c *command) string {
	text := fmt.Sprintf("Usage: %s %s\n\n%s", s.Name, strings.TrimSpace(c.name+" "+c.args), wrap("", c.description()))
	if len(c.flags) > 0 {
		text += "\nFlags:\n"
		s.flagSet(c).VisitAll(func(f *pflag.Flag) {
			synopsis, usage := describeFlag(f)
			text += wrap(fmt.Sprintf("  %-21s ", synopsis), usage)
		})
	}
	if c.example != "" {
		text += fmt.Sprintf("\nExample:\n  %s %s\n", s.Name, c.example)
	}
	return text
}

func (c *command) description() string {
	return strings.TrimSpace(strings.ToUpper(c.summary[:1]) + c.summary[1:] + ". " + c.details)
}

func (s *invocation) puzzleHelp(info cluesat.Info) string {
	text := info.Name + ": " + info.Summary + "\n"
	for heading, body := range info.Help.Sections() {
		text += "\n" + heading + ":\n" + wrap("  ", body)
	}
	for _, c := range commands() {
		for _, own := range ownFlags(info, c) {
			text += fmt.Sprintf("\n%s --%s:\n%s", c.name, strings.TrimSpace(own.Name+" "+own.Value), wrap("  ", own.Usage))
		}
	}
	return text + "\nExample:\n  " + info.ExampleCommand(s.Name) + "\n"
}

func encodingsHelp() string {
	text := "--encoding takes any of these names, joined by commas:\n\n"
	for _, choice := range encode.Choices() {
		text += wrap(fmt.Sprintf("  %-11s ", choice.Name), choice.Summary)
	}
	return text
}

// wrap fills lines with the words of text. The first starts with lead, and the
// rest are indented to match.
func wrap(lead, text string) string {
	var filled strings.Builder
	line := lead
	for word := range strings.FieldsSeq(text) {
		if len(line) > len(lead) && len(line)+len(word) > pageWidth {
			filled.WriteString(strings.TrimRight(line, " ") + "\n")
			line = strings.Repeat(" ", len(lead))
		}
		line += word + " "
	}
	return filled.String() + strings.TrimRight(line, " ") + "\n"
}
