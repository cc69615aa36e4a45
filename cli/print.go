package cli

import (
	"fmt"
	"io"
	"iter"
	"math/big"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// An outcome is what is known once the search on a puzzle is over.
type outcome struct {
	answers        iter.Seq2[cluesat.Answer, error] // to go over them again
	found, printed int
	count          *big.Int // if it is known
	err            error
}

// verdicts are by the number of answers, up to two.
var verdicts = [...]string{"none", "unique", "multiple"}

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
		return &textPrinter{task: t, inColour: t.outputPath == "" && showsColour(t.stdout)}
	case "json":
		return &jsonPrinter{task: t, board: t.instance.Play()}
	default:
		return &singlePrinter{task: t}
	}
}

type textPrinter struct {
	*task
	head     string // a line before the first answer
	started  bool
	inColour bool
	line     []byte

	announced string // the last line about a better answer
}

func atLeast(n int) string { return fmt.Sprint("at least ", n) }

func (p *textPrinter) start() {
	p.line = p.line[:0]
	if p.inBatch && !p.started {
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
	if p.inColour {
		a.Text = p.instance.Paint(a)
	}
	return p.write(p.afterAnnouncement(a.Text))
}

func (p *textPrinter) finish(o outcome) error {
	switch verdict := o.verdict(); {
	case verdict == "unknown":
		return p.bestSoFar(o.err)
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
	case p.format == "link":
		p.notef("a link holds just the puzzle, whose verdict is: %s", verdict)
		return p.printLink()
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

func (t *task) printLink() error {
	link := linkOf(t.instance)
	if link == "" {
		return cluesat.Usagef("no link can hold this %s", t.puzzleName())
	}
	return t.println(link)
}

func linkOf(in cluesat.Instance) string {
	if board := in.Play(); board != nil && board.Link != nil {
		return board.Link()
	}
	return ""
}
