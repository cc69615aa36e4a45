package play

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A Game answers a player's questions about one instance. It builds formulas as
// they are needed and keeps them, so it is for one goroutine at a time.
type Game struct {
	*Board

	// Answers holds none, the only one, or two that differ.
	Answers []Marks

	// Solution is the text of the first.
	Solution string

	// Build runs the puzzle's model with these settings, and then finish.
	Build func(ctx context.Context, s encode.Settings, finish func(*encode.Builder)) (encode.Built, error)

	// Backend solves what Build returns.
	Backend sat.Backend

	// Accept checks the answer in a model.
	Accept func(decode.Values) error

	// The model with nothing under guards, and twice with everything: searches
	// learn clauses, which would make far-off things look plain to probes.
	plain, probed, searched *formula
}

// A choice is one value for one spot.
type choice struct{ spot, number int }

// A formula is the model in a solver, with a literal for each choice.
type formula struct {
	*sat.Session
	built        encode.Built
	literals     map[choice]sat.Lit
	choices      map[sat.Lit][]choice
	groups       map[sat.Lit]encode.Group // by guard
	rules, clues []sat.Lit
	givens       map[sat.Lit]bool // among the clues
}

// load fills a slot of the game, unless that is done.
func (g *Game) load(ctx context.Context, slot **formula, guarding encode.Guarding) (_ *formula, err error) {
	if *slot != nil {
		return *slot, nil
	}
	f := &formula{
		literals: make(map[choice]sat.Lit), choices: make(map[sat.Lit][]choice),
		groups: make(map[sat.Lit]encode.Group), givens: make(map[sat.Lit]bool),
	}
	f.built, err = g.Build(ctx, encode.Settings{Guarding: guarding}, func(b *encode.Builder) { f.nameChoices(b, g.Spots) })
	if err != nil {
		return nil, err
	}
	givens := slices.Sorted(slices.Values(g.Givens))
	for _, guard := range f.built.Guards {
		f.groups[guard.Lit] = guard.Group
		_, f.givens[guard.Lit] = slices.BinarySearch(givens, guard.Name)
		if guard.Kind == encode.Clue {
			f.clues = append(f.clues, guard.Lit)
		} else {
			f.rules = append(f.rules, guard.Lit)
		}
	}
	if f.Session, err = sat.NewSession(ctx, g.Backend, f.built.Formula); err != nil {
		return nil, err
	}
	*slot = f
	return f, nil
}

func (f *formula) nameChoices(b *encode.Builder, spots []Spot) {
	always := b.Bool() // unlike a constant, it shows on the trail
	b.Clause(always)
	for i, spot := range spots {
		x := b.Named(spot.Output, spot.Index)
		for _, value := range spot.Values {
			c, l := choice{i, value.Number}, x.Is(value.Number)
			switch l {
			case sat.True:
				l = always
			case sat.False:
				l = -always
			}
			f.literals[c], f.choices[l] = l, append(f.choices[l], c)
		}
	}
}

// assume returns the literals of the marks that are decided.
func (f *formula) assume(marks Marks) (lits []sat.Lit) {
	for spot, number := range marks {
		if number != Undecided {
			lits = append(lits, f.literals[choice{spot, number}])
		}
	}
	return lits
}

// solve returns a checked answer in which the assumptions hold, or nil.
func (g *Game) solve(ctx context.Context, assumptions ...sat.Lit) (Marks, error) {
	m, err := g.plain.Solve(ctx, assumptions...)
	if m == nil {
		return nil, err
	}
	values := decode.Model(g.plain.built.Outputs, m)
	marks := make(Marks, len(g.Spots))
	for i, spot := range g.Spots {
		marks[i] = values[spot.Output][spot.Index]
	}
	return marks, g.Accept(values)
}
