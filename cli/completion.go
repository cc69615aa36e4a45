package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

var shells = []string{"bash", "zsh", "fish"}

func (s *invocation) completion(context.Context) error {
	switch shell := s.args[0]; shell {
	case "bash":
		return s.show(s.bashCompletion())
	case "zsh":
		return s.show(s.zshCompletion())
	case "fish":
		return s.show(s.fishCompletion())
	default:
		return unknown("shell", shell, shells)
	}
}

// firstWords returns what a command's first argument can be, unless that is a file.
func (s *invocation) firstWords(c *command) string {
	switch {
	case c.name == "help":
		return strings.Join(s.topics(), " ")
	case c.name == "completion":
		return strings.Join(shells, " ")
	case strings.Contains(c.args, "PUZZLE"):
		return strings.Join(s.puzzleNames(), " ")
	}
	return ""
}

// flagWords returns what a flag's value can be, if there is a list.
func flagWords(c *command, f *pflag.Flag) string {
	lists := map[string][]string{"engine": engineNames(), "encoding": encodingNames(), "format": c.formats}
	return strings.Join(lists[f.Name], " ")
}

func (s *invocation) bashCompletion() string {
	var script strings.Builder
	fmt.Fprintf(&script, `_%s() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} choices=
  [[ $word == = ]] && word=
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
  case "$COMP_CWORD ${COMP_WORDS[1]} $before $word" in
`, s.Name)
	offer := func(pattern, words string) {
		if words != "" {
			fmt.Fprintf(&script, "    %s) choices='%s' ;;\n", pattern, words)
		}
	}
	offer(`"1 "*`, strings.Join(commandNames(), " "))
	for _, c := range commands() {
		var names []string
		s.flagSet(c).VisitAll(func(f *pflag.Flag) {
			names = append(names, "--"+f.Name)
			offer(fmt.Sprintf(`*" %s --%s "*`, c.name, f.Name), flagWords(c, f))
		})
		offer(fmt.Sprintf(`*" %s "*" -"*`, c.name), strings.Join(names, " "))
		offer(fmt.Sprintf(`"2 %s "*`, c.name), s.firstWords(c))
	}
	script.WriteString("  esac\n  COMPREPLY=($(compgen -W \"$choices\" -- \"$word\"))\n}\n")
	fmt.Fprintf(&script, "complete -o default -F _%s %[1]s\n", s.Name)
	return script.String()
}

func (s *invocation) zshCompletion() string {
	var script strings.Builder
	escape := strings.NewReplacer("'", `'\''`, "[", `\[`, "]", `\]`, ":", `\:`).Replace
	action := func(words string) string {
		if words == "" {
			return "_files"
		}
		return "(" + words + ")"
	}
	fmt.Fprintf(&script, "#compdef %s\n_%[1]s() {\n  local -a known=(\n", s.Name)
	for _, c := range commands() {
		fmt.Fprintf(&script, "    '%s:%s'\n", c.name, escape(c.summary))
	}
	script.WriteString("  )\n  if (( CURRENT == 2 )); then _describe command known; return; fi\n")
	script.WriteString("  shift words; (( CURRENT-- ))\n  case $words[1] in\n")
	for _, c := range commands() {
		fmt.Fprintf(&script, "    %s) _arguments '1:argument:%s' '*:file:_files'", c.name, action(s.firstWords(c)))
		s.flagSet(c).VisitAll(func(f *pflag.Flag) {
			value, usage := valueName(f)
			if value != "" {
				value = ":" + escape(value) + ":" + action(flagWords(c, f))
			}
			for _, spelling := range spellings(f) {
				if value != "" && strings.HasPrefix(spelling, "--") {
					spelling += "="
				}
				fmt.Fprintf(&script, " \\\n      '%s[%s]%s'", spelling, escape(usage), value)
			}
		})
		script.WriteString(" ;;\n")
	}
	fmt.Fprintf(&script, "  esac\n}\nif [[ $funcstack[1] == _%s ]]; then _%[1]s \"$@\"; else compdef _%[1]s %[1]s; fi\n", s.Name)
	return script.String()
}

func (s *invocation) fishCompletion() string {
	var script strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace
	offer := func(condition, format string, args ...any) {
		fmt.Fprintf(&script, "complete -c %s -n '%s' %s\n", s.Name, condition, fmt.Sprintf(format, args...))
	}
	for _, c := range commands() {
		offer("__fish_use_subcommand", "-f -a %s -d '%s'", c.name, escape(c.summary))
		inCommand := "__fish_seen_subcommand_from " + c.name
		if words := s.firstWords(c); words != "" {
			offer(inCommand+"; and test (count (commandline -opc)) -eq 2", "-f -a '%s'", words)
		}
		s.flagSet(c).VisitAll(func(f *pflag.Flag) {
			value, usage := valueName(f)
			option := "-l " + f.Name
			if f.Shorthand != "" {
				option += " -s " + f.Shorthand
			}
			if words := flagWords(c, f); words != "" {
				option += " -x -a '" + words + "'"
			} else if value != "" {
				option += " -r"
			}
			offer(inCommand, "%s -d '%s'", option, escape(usage))
		})
	}
	return script.String()
}
