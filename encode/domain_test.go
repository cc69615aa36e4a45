package encode_test

import (
	"cmp"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A view lists the literals through which a test narrows and watches an integer.
type view func(x encode.Int) []sat.Lit

func byValues(x encode.Int) (lits []sat.Lit) {
	for _, v := range interval(x.Min(), x.Max()) {
		lits = append(lits, x.Is(v))
	}
	return lits
}

func byBounds(x encode.Int) (lits []sat.Lit) {
	for _, v := range interval(x.Min()+1, x.Max()) {
		lits = append(lits, x.AtLeast(v))
	}
	return lits
}

func byBoth(x encode.Int) []sat.Lit { return append(byValues(x), byBounds(x)...) }

// checkDomains assumes random sets of the viewed literals, and fails unless unit
// propagation then settles all the others that post's constraint does.
func checkDomains(t *testing.T, encoding string, see view, post func(b *encode.Builder) []encode.Int) {
	t.Helper()
	var lits []sat.Lit
	e := parse(t, encoding)
	f := build(t, e, func(b *encode.Builder) {
		for _, x := range post(b) {
			lits = append(lits, see(x)...)
		}
	})
	o, models := lowered(t, f, e), allModels(t, f, e)
	random := rand.New(rand.NewPCG(4, 2))
	for round := range 400 {
		var assumed []sat.Lit
		for range round % 6 {
			assumed = append(assumed, lits[random.IntN(len(lits))]*sat.Lit(1-2*random.IntN(2)))
		}
		checkPropagation(t, o, models, assumed, lits, encoding)
	}
}

func TestViewsOfAnIntAgreeByPropagation(t *testing.T) {
	for _, name := range []string{"direct", "order"} {
		checkDomains(t, name, byBoth, func(b *encode.Builder) []encode.Int { return b.Ints(1, -1, 5) })
	}
}

func TestBoundsPropagate(t *testing.T) {
	for name, post := range map[string]func(b *encode.Builder, xs []encode.Int) []encode.Int{
		"less":  func(b *encode.Builder, xs []encode.Int) []encode.Int { b.Less(xs[0].Plus(1), xs[1]); return xs[:2] },
		"equal": func(b *encode.Builder, xs []encode.Int) []encode.Int { b.Equal(xs[0].Plus(1), xs[1]); return xs[:2] },
		"lex":   func(b *encode.Builder, xs []encode.Int) []encode.Int { b.LexLess(xs[:2], xs[2:]); return xs },
		"add": func(b *encode.Builder, xs []encode.Int) []encode.Int {
			return []encode.Int{xs[0], xs[1], b.AddUpTo(5, xs[0], xs[1])}
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, encoding := range []string{"direct", "order"} {
				checkDomains(t, encoding, byBounds, func(b *encode.Builder) []encode.Int { return post(b, b.Ints(4, 0, 3)) })
			}
		})
	}
}

func TestSumsOfDirectIntsPropagateBounds(t *testing.T) {
	for _, encoding := range []string{"direct,bdd", "direct,gte"} {
		for _, post := range []func(*encode.Builder, sat.Sum, int){(*encode.Builder).AtMost, (*encode.Builder).AtLeast} {
			checkDomains(t, encoding, byValues, func(b *encode.Builder) []encode.Int {
				xs := b.Ints(4, 1, 4)
				post(b, xs[0].Sum().Plus(xs[1].Sum().Times(2), xs[2].Sum().Times(-3), xs[3].Sum()), 2)
				return xs
			})
		}
	}
}

func TestTableIsDomainConsistent(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range 12 {
		width := 1 + round%3
		checkDomains(t, "direct", byValues, func(b *encode.Builder) []encode.Int {
			xs := b.Ints(width, 0, 3)
			b.Table(xs, randomRows(random, 2+3*round, width))
			return xs
		})
	}
}

func TestAllDifferentFindsNakedAndHiddenSingles(t *testing.T) {
	var xs []encode.Int
	o := lowered(t, build(t, encode.Encodings{}, func(b *encode.Builder) {
		xs = b.Ints(4, 1, 4)
		b.AllDifferent(xs...)
	}), encode.Encodings{})
	if !o.propagate([]sat.Lit{xs[0].Is(2)}).holds(-xs[3].Is(2)) {
		t.Error("a taken value is still open to another integer")
	}
	if !o.propagate([]sat.Lit{-xs[0].Is(2), -xs[1].Is(2), -xs[2].Is(2)}).holds(xs[3].Is(2)) {
		t.Error("the last integer that can take a value does not get it")
	}
}

func TestAutomatonPropagatesFromAPrefix(t *testing.T) {
	for seed := range uint64(30) {
		var xs []encode.Int
		f := build(t, encode.Encodings{}, func(b *encode.Builder) {
			xs = b.Ints(4, 0, 2)
			randomAutomaton(seed).post(b, xs)
		})
		o, models := lowered(t, f, encode.Encodings{}), allModels(t, f, encode.Encodings{})
		for n, next := range xs {
			var options [][]sat.Lit
			for _, x := range xs[:n] {
				options = append(options, byValues(x))
			}
			for prefix := range tuples(options...) {
				checkPropagation(t, o, models, prefix, byValues(next), seed)
			}
		}
	}
}

func TestAutomatonPropagatesBackwards(t *testing.T) {
	var xs []encode.Int
	o := lowered(t, build(t, encode.Encodings{}, func(b *encode.Builder) {
		xs = b.Ints(5, 1, 4)
		endsAsItStarts := func(position, first, value int) (int, bool) {
			return cmp.Or(first, value), position < 4 || value == first
		}
		b.Automaton(xs, 0, endsAsItStarts, func(int) bool { return true })
	}), encode.Encodings{})
	for from, to := range map[int]int{0: 4, 4: 0} {
		if !o.propagate([]sat.Lit{-xs[from].Is(2)}).holds(-xs[to].Is(2)) {
			t.Errorf("a value lost at position %d is still open at %d", from, to)
		}
	}
}
