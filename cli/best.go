package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/cluesat/cluesat"
)

// announce prints a line about each better answer on the way, if the puzzle has one.
func (p *textPrinter) announce(best cluesat.Best) {
	if line := p.instance.Announce(best.Value); line != "" {
		p.start()
		p.announced = line + "\n"
		_ = p.write(line) // the next write reports a failure
	}
}

// afterAnnouncement returns an answer's text, less a first line that has just been printed.
func (p *textPrinter) afterAnnouncement(text string) string {
	text, p.announced = strings.TrimPrefix(text, p.announced), ""
	return text
}

// bestSoFar prints the best answer of a search that was stopped. It goes with the
// results only if the puzzle has a way to say that it is not proved optimal, and
// never in place of an old file.
func (p *textPrinter) bestSoFar(stop error) error {
	best, ok := errors.AsType[*cluesat.Unproved](stop)
	if !ok {
		return nil
	}
	note := "the best answer so far is not proved optimal; it costs " + spaced(best.Cost)
	if best.Bound != nil {
		note += ", and none costs less than " + spaced(best.Bound)
	}
	text, marked := p.instance.Unproved(best.Value)
	if draft := p.out.draft; !marked || draft != nil && (draft.replaces || p.inBatch) {
		p.notef("%s:\n%s", note, text)
		return nil
	}
	p.start()
	err := p.write(p.afterAnnouncement(text))
	if err == nil && !p.inBatch {
		err = p.out.settle(nil)
	}
	p.notef("%s", note)
	return err
}

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// bestSoFar returns the members of an object that tell of such an answer.
func (p *jsonPrinter) bestSoFar(stop error) string {
	best, ok := errors.AsType[*cluesat.Unproved](stop)
	if !ok {
		return ""
	}
	text, _ := p.instance.Unproved(best.Value)
	return fmt.Sprintf(`,"best":{"solution":%s,"cost":%s,"bound":%s}`, marshal(text), marshal(best.Cost), marshal(best.Bound))
}
