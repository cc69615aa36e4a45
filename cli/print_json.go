package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

// A jsonPrinter writes the verdict after the solutions, so that they can stream.
type jsonPrinter struct {
	*task
	started, optimal bool

	board  *play.Board // nil if there are no boards to print
	boards []byte
}

// maxHeldBoards is how many bytes of boards wait for the end of the solutions.
// A longer list is gone over twice.
const maxHeldBoards = 4 << 20

func marshal(value any) []byte {
	text, _ := json.Marshal(value) // strings and numbers always can be
	return text
}

func (p *jsonPrinter) start() string {
	p.started = true
	return fmt.Sprintf(`{"puzzle":%s,"name":%s,"solutions":[`, marshal(p.puzzleName()), marshal(p.name))
}

func (p *jsonPrinter) answer(a cluesat.Answer) error {
	before := ","
	if p.board != nil && len(p.boards) <= maxHeldBoards {
		if p.started {
			p.boards = append(p.boards, ',')
		}
		p.boards = append(p.boards, p.boardOf(a)...)
	}
	if !p.started {
		before, p.optimal = p.start(), p.command.puzzle && len(p.instance.Cost(&a)) > 0
	}
	_, err := p.w.Write(append([]byte(before), marshal(a.Text)...))
	return err
}

func (p *jsonPrinter) finish(o outcome) error {
	text := ""
	if !p.started && exitCode(o.err) == exitUsage {
		return nil
	} else if !p.started {
		text = p.start()
	}
	if p.board != nil && o.err == nil {
		_, err := io.WriteString(p.w, text+`],"boards":[`)
		if err = cmp.Or(err, p.writeBoards(o)); err != nil {
			return err
		}
		text = ""
	}
	verdict, known := o.verdict(), o.err == nil && o.count != nil
	if p.optimal && o.err == nil {
		verdict = "optimal"
	}
	text += fmt.Sprintf(`],"verdict":%q,"complete":%t,"engine":%s`,
		verdict, known && o.printed == o.found, marshal(string(p.options.Stats.Engine)))
	if known {
		text += fmt.Sprintf(`,"count":"%v"`, o.count)
	}
	return p.println(text + p.bestSoFar(o.err) + "}")
}

func (t *task) printJSON(value any) error {
	encoder := json.NewEncoder(t.w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (p *jsonPrinter) boardOf(a cluesat.Answer) []byte {
	return marshal(p.board.Layout(p.board.Solved(a.Value)))
}

// writeBoards writes a board for each solution that was printed.
func (p *jsonPrinter) writeBoards(o outcome) error {
	if len(p.boards) <= maxHeldBoards {
		_, err := p.w.Write(p.boards)
		return err
	}
	written, separator := 0, ""
	for a, err := range o.answers {
		if err == nil {
			_, err = fmt.Fprintf(p.w, "%s%s", separator, p.boardOf(a))
		}
		written, separator = written+1, ","
		if err != nil || written == o.printed {
			return err
		}
	}
	return nil
}
