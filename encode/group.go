package encode

// A Group is a named part of a model, which a build may leave out.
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

// Rule posts one of the rules that all instances of a problem share.
func (b *Builder) Rule(name string, post func()) { b.group(Rule, name, post) }

// Clue posts one fact of this instance, named as its author would know it, and
// reports whether the build keeps it. Nothing outside post may rely on a clue
// that is left out.
func (b *Builder) Clue(name string, post func()) bool { return b.group(Clue, name, post) }

// Redundant posts constraints that follow from the rules and the kept clues,
// and are there only to help the solver.
func (b *Builder) Redundant(name string, post func()) { b.group(Redundant, name, post) }

func (b *Builder) group(kind GroupKind, name string, post func()) bool {
	b.groups[kind]++
	if keep := b.settings.Keep; keep != nil && !keep(Group{kind, name, b.groups[kind] - 1}) {
		return false
	}
	post()
	return true
}
