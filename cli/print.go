package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// An outcome is what is known once the search on a puzzle is over.
type outcome struct {
	found, printed int
	count          *big.Int // if it is known
	err            error
}

func (o outcome) verdict() string {
	switch {
	case o.err != nil:
		return "unknown"
	case o.count != nil && o.count.Sign() == 0:
		return "none"
	case o.count != nil && o.count.Cmp(big.NewInt(1)) == 0:
		return "unique"
	case o.count != nil || o.found > 1:
		return "multiple"
	default:
		return "solved"
	}
}

// A printer writes one puzzle's answers in one format.
type printer interface {
	answer(cluesat.Answer) error
	finish(outcome) error
}

func (t *task) printer() printer {
	switch t.format {
	case "text":
		return &textPrinter{task: t}
	case "json":
		return &jsonPrinter{task: t}
	default:
		return &singlePrinter{task: t}
	}
}

type textPrinter struct {
	*task
	head    string // a line before the first answer
	started bool
	line    []byte
}

func atLeast(n int) string { return fmt.Sprint("at least ", n) }

func (p *textPrinter) start() {
	if p.line = p.line[:0]; p.inBatch && !p.started {
		p.line = fmt.Appendf(p.line, "# %s\n", p.name)
	}
}

func (p *textPrinter) write(text string) error {
	p.started = true
	if text != "" {
		p.line = append(append(p.line, text...), '\n')
	}
	_, err := p.w.Write(p.line)
	return err
}

func (p *textPrinter) answer(a cluesat.Answer) error {
	p.start()
	if !p.started && p.head != "" {
		p.line = append(append(p.line, p.head...), '\n')
	} else if p.started && p.layout.Spaced {
		p.line = append(p.line, '\n')
	}
	return p.write(a.Text)
}

func (p *textPrinter) finish(o outcome) error {
	switch verdict := o.verdict(); {
	case verdict == "unknown":
		return nil
	case verdict == "none":
		p.start()
		err := p.write(p.layout.None)
		if unclear := p.layout.None == "" || !p.options.Share.Whole(); unclear && p.instance.Cause() == "" {
			p.notef("no solution")
		}
		return err
	case o.printed == 0:
		p.start()
		return p.write(o.count.String())
	case p.layout.Style != cluesat.Few || verdict == "solved":
	case verdict == "unique":
		p.notef("the solution is unique")
	case o.count != nil:
		p.notef("there are exactly %d solutions", o.count)
	case o.found > o.printed:
		p.notef("there are more than %d solutions; --all prints them all", o.printed)
	default:
		p.notef("there are multiple solutions, at least %d", o.found)
	}
	return nil
}

// A jsonPrinter writes the verdict after the solutions, so that they can stream.
type jsonPrinter struct {
	*task
	started, optimal bool
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}

func (p *jsonPrinter) start() string {
	p.started = true
	return fmt.Sprintf(`{"puzzle":%s,"name":%s,"solutions":[`, quote(p.kind.About().Name), quote(p.name))
}

func (p *jsonPrinter) answer(a cluesat.Answer) error {
	before := ","
	if !p.started {
		before, p.optimal = p.start(), p.command.puzzle && len(p.instance.Cost(&a)) > 0
	}
	_, err := p.w.Write(append([]byte(before), quote(a.Text)...))
	return err
}

func (p *jsonPrinter) finish(o outcome) error {
	text := ""
	if !p.started && exitCode(o.err) == exitUsage {
		return nil
	} else if !p.started {
		text = p.start()
	}
	verdict, known := o.verdict(), o.err == nil && o.count != nil
	if p.optimal && o.err == nil {
		verdict = "optimal"
	}
	text += fmt.Sprintf(`],"verdict":%q,"complete":%t,"engine":%s`,
		verdict, known && o.printed == o.found, quote(string(p.options.Stats.Engine)))
	if known {
		text += fmt.Sprintf(`,"count":"%v"`, o.count)
	}
	return p.println(text + "}")
}

func (t *task) printJSON(value any) error {
	encoder := json.NewEncoder(t.w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// A singlePrinter shows one answer, or else the puzzle itself, as a line or a picture.
type singlePrinter struct {
	*task
	first *cluesat.Answer
}

func (p *singlePrinter) answer(a cluesat.Answer) error {
	p.first = &a
	return nil
}

func (p *singlePrinter) finish(o outcome) error {
	switch verdict := o.verdict(); {
	case verdict == "unknown":
		return nil
	case p.format == "line":
		return p.println(p.instance.Line(p.first) + "\t" + verdict)
	case p.first == nil:
		p.notef("no solution; the picture shows just the puzzle")
	case verdict == "multiple":
		p.notef("there are multiple solutions; the picture shows the first")
	}
	return p.writePicture(p.w, p.instance.Draw(p.first))
}

func (s *invocation) writePicture(w io.Writer, picture *draw.Picture) error {
	if picture == nil {
		return cluesat.Usagef("there is no picture of this")
	}
	if err := picture.Validate(); err != nil {
		return cluesat.Usagef("%w", err)
	}
	if s.format == "svg" {
		return picture.WriteSVG(w)
	}
	return picture.WritePNG(w)
}
