package encode

import (
	"fmt"

	"github.com/cluesat/cluesat/sat"
)

// A menu is the encodings that are open to a constraint.
type menu struct {
	// The cheapest of strong is taken if it fits the allowance. The likeliest
	// winner comes first, since its cost cuts short the measuring of the others.
	strong []encoder

	// fallback is taken otherwise.
	fallback encoder
	name     Encoding
}

func (e Encodings) menu(c bound) menu {
	const few, many = 6, 32 // the terms up to which subsets are always taken, and tried
	var named Encoding
	var strong []encoder
	switch {
	case c.most <= 0:
		return menu{fallback: subsets}
	case c.terms[0].Weight > 1:
		named, strong = e.PseudoBoolean, []encoder{bdd, gte, subsets}
	case c.most > 1:
		named, strong = e.Cardinality, []encoder{totalizer, counter, sorter, subsets}
	case e.AtMostOne == Auto:
		return menu{strong: []encoder{Product.encoder(), Pairwise.encoder()}, fallback: Product.encoder()}
	default:
		named = e.AtMostOne
	}
	if named != Auto && named != Native {
		return menu{fallback: named.encoder(), name: named}
	}
	if len(c.terms) <= few {
		return menu{fallback: subsets}
	}
	if len(c.terms) > many {
		strong = strong[:len(strong)-1]
	}
	return menu{strong: strong, fallback: adder}
}

func (e Encoding) encoder() encoder {
	switch e {
	case Pairwise:
		return func(w *writer, c bound) { w.atMostOne(c, pairwise) }
	case Sequential:
		return func(w *writer, c bound) { w.atMostOne(c, sequential) }
	case Commander:
		return func(w *writer, c bound) { w.atMostOne(c, commander) }
	case Product:
		return func(w *writer, c bound) { w.atMostOne(c, product) }
	case Counter:
		return counter
	case Totalizer:
		return totalizer
	case Sorter:
		return sorter
	case BDD:
		return bdd
	case GTE:
		return gte
	default:
		return adder
	}
}

// atMostOne spells out a count whose upper bound is 1. Its lower side is a clause.
func (w *writer) atMostOne(c bound, encode func(w *writer, lits []sat.Lit, excuse sat.Lit)) {
	lits := w.literals(c)
	if c.least > 0 {
		w.clause(lits...)
	}
	encode(w, lits, w.excuse(c))
}

// A shape is all that the size of a count depends on.
type shape struct{ terms, least, most, excuses int }

type pick struct {
	encode encoder
	size   size
}

// plan chooses an encoding for each job, and returns the size of them all.
func (w *writer) plan(jobs []job, e Encodings) size {
	// The strong encodings get so much for each term, and less if that would take
	// up more than a part of the room.
	const maxPerTerm = 1 << 16
	terms := 1
	for _, j := range jobs {
		terms += len(j.terms)
	}
	perTerm := min(maxPerTerm, e.limit()/4/terms)

	var total size
	counts := map[shape]pick{}
	for i, j := range jobs {
		isCount := len(j.terms) == 0 || j.most > 0 && j.terms[0].Weight == 1
		key := shape{len(j.terms), j.least, j.most, len(j.excuses)}
		p, ok := counts[key]
		if room := e.limit() - total.cost(); !ok || !isCount || p.size.cost() > room {
			m := e.menu(j.bound)
			var fits bool
			if p, fits = w.choose(m, j.bound, perTerm*len(j.terms), room); !fits {
				panic(abort{tooLarge(e.limit(), m.name)})
			}
		}
		if isCount && !ok {
			counts[key] = p
		}
		jobs[i].encode = p.encode
		total = size{total.literals + p.size.literals, total.vars + p.size.vars}
	}
	return total
}

func (w *writer) choose(m menu, c bound, allowance, room int) (_ pick, fits bool) {
	if p, ok := w.cheapest(m.strong, c, min(allowance, room)); ok {
		return p, true
	}
	fallback, fits := w.measure(m.fallback, c, room)
	if fallback.cost() > allowance {
		if p, ok := w.cheapest(m.strong, c, min(fallback.cost(), room)); ok {
			return p, true
		}
	}
	return pick{m.fallback, fallback}, fits
}

func (w *writer) cheapest(encoders []encoder, c bound, budget int) (best pick, found bool) {
	for _, encode := range encoders {
		if s, ok := w.measure(encode, c, budget); ok {
			best, found, budget = pick{encode, s}, true, s.cost()
		}
	}
	return best, found
}

func tooLarge(limit int, named Encoding) error {
	err := fmt.Errorf("%w: the constraints take more than %d literals", sat.ErrMemory, limit)
	if named != Auto {
		return fmt.Errorf("%w under the %s encoding; try auto", err, named)
	}
	return err
}
