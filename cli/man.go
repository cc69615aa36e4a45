package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func (s *invocation) man(context.Context) error {
	var page strings.Builder
	request := func(macro, argument, body string) {
		fmt.Fprintf(&page, "%s\n", strings.TrimSpace(macro+" "+roff(argument)))
		if body != "" {
			fmt.Fprintf(&page, "\\&%s\n", roff(body))
		}
	}
	fmt.Fprintf(&page, ".TH %s 1 \"\" \"%s %s\"\n", strings.ToUpper(s.Name), s.Name, version())
	fmt.Fprintf(&page, ".SH NAME\n%s \\- %s\n", s.Name, tagline)
	request(".SH", "SYNOPSIS", s.Name+" COMMAND [ARGUMENTS] [FLAGS]")
	request(".SH", "COMMANDS", "")
	for _, c := range commands() {
		request(".SS", c.name+" "+c.args, c.description())
		s.flagSet(c).VisitAll(func(f *pflag.Flag) {
			if synopsis, usage := describeFlag(f); f.Name != "help" {
				request(".TP\n.B", synopsis, usage)
			}
		})
	}
	request(".SH", "PUZZLES", "")
	for _, kind := range s.kinds() {
		request(".SS", kind.About().Name, "")
		for heading, body := range kind.About().Help.Sections() {
			request(".TP\n.B", heading, body)
		}
	}
	request(".SH", "EXIT STATUS", "")
	for code, meaning := range exitMeanings {
		request(".TP\n.B", fmt.Sprint(code), meaning)
	}
	return s.show(page.String())
}

// roff escapes text for a man page, in plain ASCII.
func roff(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case r == '\\':
			escaped.WriteString(`\e`)
		case r == '-':
			escaped.WriteString(`\-`)
		case r == '`':
			escaped.WriteString(`\(aq`)
		case r > '~':
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
