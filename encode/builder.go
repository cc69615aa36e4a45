// Package encode turns constraints into formulas.
//
// A model is a function that posts constraints on a [Builder]; [Build] runs it.
// Counting constraints stay whole in the result, so that known values can be
// folded into them before [Lower] spells them out as clauses.
package encode

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Builder collects the variables and constraints of one model.
type Builder struct {
	f        *sat.Formula
	ctx      context.Context
	settings Settings
	posts    int // constraints so far
	terms    int // literals held in Linears
	classes  *Classes
	named    []namedInt
	scratch  []sat.Lit

	guard  sat.Lit // of the group being posted
	guards []Guard
	groups [Redundant + 1]int   // how many of each kind
	clues  map[string][]sat.Lit // their guards, by name

	preferred Encoding // the representation of integers that the model asks for
	adaptives []*adaptive
	timeline  *timeline // nil until there is a time
	rivalry   *rivalry  // nil until two integers must differ
	goals     []goal    // one for each objective
}

// Settings steer a build. The zero value suits most models.
type Settings struct {
	Encodings Encodings

	// Complete states every constraint in full, leaving none to be added lazily.
	Complete bool

	// Keep, if set, is asked about each group of constraints, in order, and leaves
	// out those that it turns down.
	Keep func(Group) bool

	// Guarding says which of the groups that are kept go under guards.
	Guarding Guarding

	// Expected is about how many literals the formula will hold, if that is known.
	Expected int

	// MaxLiterals, if positive, stops a formula that grows larger with sat.ErrMemory.
	MaxLiterals int

	// MaxValues, if positive, does the same for a list of the answer.
	MaxValues int

	// Shortcut names the model's shortcut to take, if it offers that one.
	Shortcut Shortcut

	solving bool // whether the formula goes straight to gophersat
}

// Built is a formula, with the guards and the shortcut that went into it.
type Built struct {
	*sat.Formula

	// Guards has one for each group that the settings put under a guard, in order.
	Guards []Guard

	// Classes is set if the model took the shortcut that the settings named.
	Classes *Classes

	builder *Builder
}

// Build runs model and returns its formula.
func Build(ctx context.Context, settings Settings, model func(*Builder)) (Built, error) {
	b := &Builder{f: new(sat.Formula), settings: settings, guard: sat.True, clues: map[string][]sat.Lit{}}
	b.f.Grow(settings.Expected)
	built := Built{Formula: b.f, builder: b}
	err := built.Extend(ctx, model)
	return built, err
}

// Extend posts more on a formula from [Build], which a [sat.Session] on it then
// picks up. The formula must have no intervals, and must not have been folded or
// lowered. After an error it is of no use.
func (built *Built) Extend(ctx context.Context, model func(*Builder)) error {
	b := built.builder
	if b == nil || b.timeline != nil {
		return errors.New("only a formula from Build with no intervals can be extended")
	}
	b.ctx = ctx
	if err := catch(func() { model(b); b.settle() }); err != nil {
		return err
	}
	slices.Sort(b.f.Show)
	b.f.Show = slices.Compact(b.f.Show)
	built.Guards, built.Classes = b.guards, b.classes
	return b.f.Validate()
}

// abort unwinds a model, so that models need not check an error at each step.
type abort struct{ err error }

// catch returns the error with which work aborts, if it does.
func catch(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}

// Failf ends the build with an error. It does not return.
func (b *Builder) Failf(format string, args ...any) {
	panic(abort{fmt.Errorf(format, args...)})
}

// Bool returns a new variable.
func (b *Builder) Bool() sat.Lit {
	b.step()
	return b.f.NewVar()
}

// Bools returns n new variables.
func (b *Builder) Bools(n int) []sat.Lit {
	if n < 0 {
		b.Failf("cannot make %d variables", n)
	}
	b.Afford(n)
	lits := make([]sat.Lit, n)
	for i := range lits {
		lits[i] = b.Bool()
	}
	return lits
}

// Clause requires that one of the literals be true.
func (b *Builder) Clause(lits ...sat.Lit) {
	b.step()
	if b.guard != sat.True {
		b.scratch = append(append(b.scratch[:0], lits...), -b.guard)
		b.f.Add(b.scratch...)
		return
	}
	b.f.Add(lits...)
}

// Between requires that least ≤ sum ≤ most.
func (b *Builder) Between(sum sat.Sum, least, most int) {
	if guard := b.guard; guard != sat.True {
		defer b.resume(b.suspend())
		b.BetweenIf(guard, sum, least, most)
		return
	}
	b.terms += len(sum.Terms)
	b.Afford(0)
	b.step()
	b.f.AddLinear(sum, least, most)
}

func (b *Builder) step() {
	const pollEvery = 1 << 10
	b.posts++
	if b.posts%pollEvery != 0 {
		return
	}
	if err := b.ctx.Err(); err != nil {
		panic(abort{err})
	}
	b.Afford(0)
}

// maxLiterals is what a formula can index.
const maxLiterals = 1 << 30

// Afford stops the build unless there is room for that many more literals.
func (b *Builder) Afford(more int) {
	limit := b.settings.MaxLiterals
	if limit <= 0 {
		limit = maxLiterals
	}
	if more > limit-max(b.f.NumLiterals()+b.terms, b.f.Vars) {
		b.Failf("%w: the formula takes more than %d literals", sat.ErrMemory, limit)
	}
}
