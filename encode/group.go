package encode

import (
	"github.com/cluesat/cluesat/sat"
)

// A Group is a named part of a model. A build can leave it out, or put it under
// a guard, so that one solver can be asked about any choice of groups.
type Group struct {
	Kind  GroupKind
	Name  string
	Index int // among the model's groups of the same kind, from 0
}

// GroupKind tells why a group is in the model.
type GroupKind int

// The kinds of group, as posted by the Builder's methods of the same names.
const (
	Rule GroupKind = iota
	Clue
	Redundant
)

// Guarding says which groups a build puts under guards.
type Guarding int

// The choices. With the rules under guards, redundant groups are left out, since
// they could stand in for any rule.
const (
	NoGuards Guarding = iota
	GuardClues
	GuardCluesAndRules
)

// A Guard is a literal that makes a group's constraints hold if it is true. If it
// is false, they say nothing.
type Guard struct {
	Group
	Lit sat.Lit
}

// AllClues is what a redundant group needs if it needs every clue posted before it.
const AllClues = "\x00all"

// Rule posts one of the rules that all instances of a problem share.
func (b *Builder) Rule(name string, post func()) {
	b.under(b.newGuard(Rule, name, b.settings.Guarding == GuardCluesAndRules), post)
}

// Clue posts one fact of this instance, named as its author would know it. The
// rest of the model must be right without it.
func (b *Builder) Clue(name string, post func()) {
	guard := b.newGuard(Clue, name, b.settings.Guarding != NoGuards)
	if !b.Firm() {
		b.clues[name] = append(b.clues[name], guard)
		b.clues[AllClues] = append(b.clues[AllClues], guard)
	}
	b.under(guard, post)
}

// Redundant posts constraints that are there only to help the solver. They must
// follow from the rules and from the earlier clues that needs names, and hold
// only while those do.
func (b *Builder) Redundant(name string, post func(), needs ...string) {
	guards := []sat.Lit{b.newGuard(Redundant, name, false)}
	for _, clue := range needs {
		if !b.Firm() && clue != AllClues && b.clues[clue] == nil {
			b.Failf("%q needs the clue %q, which has not been posted", name, clue)
		}
		guards = append(guards, b.clues[clue]...)
	}
	if b.settings.Guarding == GuardCluesAndRules {
		guards = append(guards, sat.False)
	}
	b.under(b.And(guards...), post)
}

// When posts constraints that must hold only if cond is true.
func (b *Builder) When(cond sat.Lit, post func()) {
	if cond != sat.False {
		b.under(cond, post)
	}
}

// Define posts constraints that hold whatever becomes of the group being posted,
// so that other groups can share them. They must only give meaning to new
// variables, and rule out no values of the old ones. Gates, integers and whatever
// else returns a literal or an Int are already defined in this way.
func (b *Builder) Define(post func()) {
	defer b.resume(b.suspend())
	post()
}

// Firm reports whether every group is sure to hold. A model may then use its clues
// to save work, as long as the answers stay the same.
func (b *Builder) Firm() bool { return b.settings.Keep == nil && b.settings.Guarding == NoGuards }

// Guard returns a literal that is true while the group being posted holds. It is
// for a constraint that serves many groups, such as a lazy one that guards its own cuts.
func (b *Builder) Guard() sat.Lit { return b.guard }

func (b *Builder) newGuard(kind GroupKind, name string, open bool) sat.Lit {
	group := Group{kind, name, b.groups[kind]}
	b.groups[kind]++
	switch {
	case b.settings.Keep != nil && !b.settings.Keep(group):
		return sat.False
	case !open:
		return sat.True
	}
	guard := Guard{group, b.Bool()}
	b.guards = append(b.guards, guard)
	return guard.Lit
}

func (b *Builder) under(guard sat.Lit, post func()) {
	defer b.resume(b.guard)
	if guard != sat.True {
		b.guard = b.And(b.guard, guard)
	}
	post()
}

// suspend lifts the guard, and returns it for resume. A definition starts with
// defer b.resume(b.suspend()).
func (b *Builder) suspend() (guard sat.Lit) {
	guard, b.guard = b.guard, sat.True
	return guard
}

func (b *Builder) resume(guard sat.Lit) { b.guard = guard }
