package encode

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// ErrNoClash says that a model has a solution with all its groups in force.
var ErrNoClash = errors.New("nothing clashes")

// Clash builds a model and returns clues that cannot all hold, which are none if
// the rules alone cannot. If minimal is set, which takes a search for each of them,
// the rest can hold as soon as any one is left out.
func Clash(ctx context.Context, model func(*Builder), minimal bool) ([]Group, error) {
	built, err := Build(ctx, Settings{Guarding: GuardClues}, model)
	if err != nil {
		return nil, err
	}
	return built.Clash(ctx, Solver{}.backend(built.Formula), minimal)
}

// Clash is the function [Clash], for a formula that was built with guards. If its
// rules are under guards, it names rules too.
func (built Built) Clash(ctx context.Context, backend sat.Backend, minimal bool) ([]Group, error) {
	f, guards := built.Formula, built.Assumptions()
	for {
		session, err := sat.NewSession(ctx, backend, f)
		if err != nil {
			return nil, err
		}
		if m, err := session.Solve(ctx, guards...); m != nil || err != nil {
			return nil, cmp.Or(err, ErrNoClash)
		}
		// A small core is shrunk on a formula of its own, from which the rest is folded away.
		const few, many = 8, 1000
		switch core := session.Core(); {
		case !minimal:
			return built.Groups(core), nil
		case len(guards) > many && len(core) < len(guards)/few:
			f, guards = without(f, guards, core), core
		default:
			core, err := session.MinimalCore(ctx)
			return built.Groups(core), err
		}
	}
}

// without returns f with all the guards off but those in a core.
func without(f *sat.Formula, guards, core []sat.Lit) *sat.Formula {
	f = f.Clone()
	for _, guard := range guards {
		if _, needed := slices.BinarySearch(core, guard); !needed {
			f.Add(-guard)
		}
	}
	return f
}

// Assumptions returns the literals that put every guarded group in force.
func (built Built) Assumptions() []sat.Lit {
	lits := make([]sat.Lit, len(built.Guards))
	for i, guard := range built.Guards {
		lits[i] = guard.Lit
	}
	return lits
}

// Groups returns the groups whose guards are in a core.
func (built Built) Groups(core []sat.Lit) (groups []Group) {
	for _, l := range core {
		i, isGuard := slices.BinarySearchFunc(built.Guards, l, func(g Guard, l sat.Lit) int { return cmp.Compare(g.Lit, l) })
		if isGuard {
			groups = append(groups, built.Guards[i].Group)
		}
	}
	return groups
}
