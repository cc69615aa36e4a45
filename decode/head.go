package decode

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/internal/longline"
	"github.com/cluesat/cluesat/sat"
)

// errNoMap marks a file that does not say what its variables mean.
var errNoMap = errors.New("not an exported formula: no `" + marker + " format` comment says what its variables mean")

// A head is what an exported file says before its first constraint.
type head struct {
	format   Format
	puzzle   string
	instance strings.Builder
	outputs  []sat.Output

	line                 int
	begun, ended         bool
	named                map[string]bool
	length               int // that the last list should reach
	lastVar, lastVarLine int // the highest variable named, and where
}

func readHead(r io.Reader) (*head, error) {
	h := &head{named: make(map[string]bool)}
	limited, maxLine := &io.LimitedReader{R: r}, int64(longline.Max())
	in := bufio.NewReader(limited)
	for more := true; more; {
		limited.N = maxLine
		line, err := in.ReadString('\n')
		if limited.N == 0 {
			return nil, longline.Error(h.line + 1)
		}
		if err != nil && err != io.EOF {
			return nil, err
		}
		h.line++
		isComment, cause := h.read(strings.TrimSpace(line))
		if err == io.EOF && h.begun && !h.ended {
			break
		}
		if cause != nil {
			return nil, &sat.SyntaxError{Line: h.line, Cause: cause.Error()}
		}
		more = isComment && err == nil
	}
	switch {
	case !h.begun:
		return nil, errNoMap
	case !h.ended:
		return nil, &sat.SyntaxError{Line: h.line, Cause: "the map has no end; is the file cut short?"}
	}
	return h, nil
}

// read takes in a line, and reports whether more of the head may follow.
func (h *head) read(line string) (bool, error) {
	mark, rest := cutWord(line)
	switch {
	case line == "":
	case line[0] == '*':
		h.format = OPB
	case line[0] != 'c':
		switch kind, _ := cutWord(rest); {
		case h.format == OPB:
		case mark != "p":
			h.format = WCNF2022
		case kind == "wcnf":
			h.format = WCNF
		}
		return false, nil
	}
	if first, rest := cutWord(rest); first == marker && !h.ended {
		return true, h.entry(cutWord(rest))
	}
	return true, nil
}

func cutWord(s string) (word, rest string) {
	if i := strings.IndexAny(s, " \t"); i >= 0 {
		return s[:i], strings.TrimLeft(s[i:], " \t")
	}
	return s, ""
}

func (h *head) entry(key, rest string) error {
	switch {
	case key == "format" && !h.begun:
		return h.begin(rest)
	case !h.begun:
	case key == "puzzle" && h.puzzle == "" && isName(rest):
		h.puzzle = rest
	case key == "instance":
		piece, err := strconv.Unquote(rest)
		if err != nil {
			return errors.New("the instance's text is not properly quoted")
		}
		h.instance.WriteString(piece)
	case key == "list":
		return h.list(cutWord(rest))
	case key == "values" && len(h.outputs) > 0:
		return h.values(&h.outputs[len(h.outputs)-1], rest)
	case key == "end" && h.puzzle == "":
		return errors.New("the map names no puzzle")
	case key == "end":
		h.ended = true
		return h.endList()
	default:
		return fmt.Errorf("unexpected %.30q in the map", strings.TrimSpace(key+" "+rest))
	}
	return nil
}

func (h *head) begin(number string) error {
	switch n, err := strconv.Atoi(number); {
	case err != nil || n < 1:
		return fmt.Errorf("%.30q is not a format version", number)
	case n > version:
		return fmt.Errorf("the file is in format version %d, and this release reads up to %d; use a later one", n, version)
	}
	h.begun = true
	return nil
}

func (h *head) list(name, length string) (err error) {
	if err := h.endList(); err != nil {
		return err
	}
	if h.length, err = strconv.Atoi(length); err != nil || !isName(name) || h.named[name] {
		return errors.New("a list needs a name of its own and a length")
	}
	h.named[name] = true
	h.outputs = append(h.outputs, sat.Output{Name: name})
	return nil
}

func (h *head) endList() error {
	if len(h.outputs) == 0 {
		return nil
	}
	if last := h.outputs[len(h.outputs)-1]; len(last.Values) != h.length {
		return fmt.Errorf("the list %.30s should have %d values, but has %d", last.Name, h.length, len(last.Values))
	}
	return nil
}

func (h *head) values(output *sat.Output, words string) error {
	for word := range strings.FieldsSeq(words) {
		number, literal, isTerm := strings.Cut(word, "*")
		n, err := strconv.Atoi(number)
		if err == nil && !isTerm {
			output.Values = append(output.Values, sat.Sum{Base: n})
			continue
		}
		l, _ := strconv.Atoi(literal)
		if err != nil || l == 0 || l < -sat.MaxVars || l > sat.MaxVars || len(output.Values) == 0 {
			return fmt.Errorf("%.30q is neither a value's base nor a term after one", word)
		}
		if v := sat.Lit(l).Var(); v > h.lastVar {
			h.lastVar, h.lastVarLine = v, h.line
		}
		output.Values[len(output.Values)-1].Add(n, sat.Lit(l))
	}
	return nil
}
