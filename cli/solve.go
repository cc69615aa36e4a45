package cli

import (
	"context"
	"iter"
	"math/big"

	"github.com/cluesat/cluesat"
)

func (s *invocation) solve(ctx context.Context) error {
	if err := s.vetFormat(); err != nil {
		return err
	}
	if s.forced {
		return s.showForced(ctx)
	}
	return s.forEach(ctx, s.args, (*task).solve)
}

func (t *task) solve(ctx context.Context) error {
	style, asked := t.layout.Style, t.all || t.limit > 0
	shown, sought := t.limits()
	t.options.Limit = sought
	switch {
	case style == cluesat.CountOnly && !asked:
		return t.countWith(ctx, t.printer())
	case style == cluesat.CountThenAll && shown == 0 && !asked && t.instance.TooMany():
		return cluesat.Usagef("there are too many answers to count; try --limit 1")
	case style == cluesat.CountThenAll && t.format == "text":
		return t.countThenList(ctx, shown)
	default:
		p := t.printer()
		if text, ok := p.(*textPrinter); ok {
			t.options.Improved = text.announce
		}
		return t.printList(ctx, p, t.instance.Answers(ctx, t.options), shown)
	}
}

// limits returns how many answers to print and how many to look for, 0 being all.
// One more than is printed tells whether the list is complete.
func (t *task) limits() (shown, sought int) {
	switch style := t.layout.Style; {
	case t.wantsPicture() && style == cluesat.One:
		return 1, 1
	case (t.wantsPicture() || t.format == "line" || t.format == "link") && t.limit != 1:
		return 1, 2
	case t.limit > 2 || t.limit > 0 && style == cluesat.CountThenAll:
		return t.limit, max(t.limit+1, 0)
	case t.limit > 0:
		// These ask "is there one?" and "is it unique?", which need no more.
		return t.limit, t.limit
	case t.all:
		return 0, 0
	case style == cluesat.One:
		return 1, 1
	case style == cluesat.Few:
		return cluesat.FewAnswers, cluesat.FewAnswers + 1
	default:
		return 0, 0
	}
}

func (t *task) printList(ctx context.Context, p printer, answers iter.Seq2[cluesat.Answer, error], shown int) error {
	o := outcome{answers: answers}
	for a, err := range answers {
		if err != nil {
			return t.conclude(ctx, p, outcome{err: err})
		}
		o.found++
		if shown == 0 || o.found <= shown {
			if err := p.answer(a); err != nil {
				return err
			}
			o.printed++
		}
	}
	if t.options.Limit == 0 || o.found < t.options.Limit {
		o.count = big.NewInt(int64(o.found))
	}
	return t.conclude(ctx, p, o)
}

// countThenList holds a short list back until its length is known, and goes over
// a long one twice.
func (t *task) countThenList(ctx context.Context, shown int) error {
	const maxBytes, minAnswers = 4 << 20, 4
	var held []cluesat.Answer
	found, bytes, long := 0, 0, false
	for a, err := range t.instance.Answers(ctx, t.options) {
		if err != nil {
			return err
		}
		found, bytes = found+1, bytes+len(a.Text)
		long = bytes > maxBytes && found > minAnswers
		if !long {
			held = append(held, cluesat.Answer{Text: a.Text})
		} else if shown == 0 {
			break
		}
	}
	head, answers := big.NewInt(int64(found)), replay(held)
	if long {
		answers = t.instance.Answers(ctx, t.options)
	}
	if long && shown == 0 {
		var err error
		if head, err = t.instance.Count(ctx, t.options); err != nil {
			return err
		}
	}
	p := &textPrinter{task: t, head: head.String()}
	if shown > 0 && found > shown {
		p.head = atLeast(shown)
	}
	return t.printList(ctx, p, answers, shown)
}

func replay(answers []cluesat.Answer) iter.Seq2[cluesat.Answer, error] {
	return func(yield func(cluesat.Answer, error) bool) {
		for _, a := range answers {
			if !yield(a, nil) {
				return
			}
		}
	}
}

// conclude prints the verdict, and proves it if it is "none" and a proof is wanted.
func (t *task) conclude(ctx context.Context, p printer, o outcome) error {
	none := o.verdict() == "none"
	if none && t.proof != nil {
		options := t.options
		options.Stats = nil
		o.err = t.instance.Prove(ctx, options, t.proof)
	}
	if err := p.finish(o); err != nil || o.err != nil {
		return worst(o.err, err)
	}
	if none {
		if cause := t.instance.Cause(); cause != "" {
			t.notef("no solution: %s", cause)
		}
	} else if t.proof != nil {
		t.notef("there is a solution, so no proof was written")
	}
	return nil
}
