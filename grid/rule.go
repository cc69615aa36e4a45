package grid

import "iter"

// A Rule is one sentence of a genre's rules. On a board it comes down to constraints.
type Rule struct {
	// Name states the rule in plain words, such as "no two shaded cells share a side".
	Name string

	// State passes each of the rule's constraints on a board to require.
	State func(b *Board, require func(Constraint))

	option *Option // that a board must set for the rule to hold
}

// A Constraint is one demand on some places, stated twice: for a SAT solver, and
// directly. The two share no logic, since each is a check on the other. The zero
// Constraint demands nothing.
type Constraint struct {
	// Places are all those whose marks matter. Some may be off the board.
	Places []Place

	// Post adds the constraint to a formula.
	Post func(*Model)

	// Judge reports whether the constraint can still be met. It must be right when
	// all the Places are decided. Before that it may say true in error, but the sooner
	// it says false, the faster the search. It may name the culprits with [Marks.Blame].
	Judge func(*Marks) bool

	// Clue names the clue that makes this demand, if one does. A clue may be left out
	// with all its constraints, so no other constraint may rely on them.
	Clue string
}

// A Help is something that follows from a genre's rules and clues, and that a SAT
// solver is slow to find for itself. It is posted only where all of those hold.
type Help struct {
	Name string
	Post func(*Model)

	// Spares are rules that follow from the help and the other rules. They are not posted with it.
	Spares []Rule
}

// A NormalForm sorts a board's answers into families, of which a solver need only
// find one member each. Exports and hints do without it.
type NormalForm struct {
	// Rule holds for that member alone.
	Rule Rule

	// Family yields that member, and then the others.
	Family func(*Marks) iter.Seq[*Marks]
}

// Named returns the rule in other words.
func (r Rule) Named(name string) Rule {
	r.Name = name
	return r
}

// If returns a rule that holds only on the boards that set an option to something other than 0.
func (r Rule) If(o Option) Rule {
	return Rule{Name: r.Name, option: &o, State: func(b *Board, require func(Constraint)) {
		if o.Of(b) != 0 {
			r.State(b, require)
		}
	}}
}

// Whole returns a rule that is one constraint on the whole board.
func Whole(name string, demand func(*Board) Constraint) Rule {
	return Rule{Name: name, State: func(b *Board, require func(Constraint)) { require(demand(b)) }}
}

// Each returns a rule that makes a demand of each part of a board, such as each of its [Board.Rooms].
func Each[Part any](name string, parts func(*Board) []Part, demand func(*Board, Part) Constraint) Rule {
	return Rule{Name: name, State: func(b *Board, require func(Constraint)) {
		for _, part := range parts(b) {
			require(demand(b, part))
		}
	}}
}

// Rule returns the rule that says what each clue of this kind demands.
func (k Kind) Rule(name string, demand func(*Board, Clue) Constraint) Rule {
	return Rule{Name: name, State: func(b *Board, require func(Constraint)) {
		for _, c := range b.Clues(k) {
			require(demand(b, c).Of(b.Name(c)))
		}
	}}
}

// Of returns the constraint as the demand of a clue.
func (c Constraint) Of(clue string) Constraint {
	c.Clue = clue
	return c
}

// rules returns the genre's rules, after the one that every genre has.
func (g *Genre) rules() []Rule {
	return append([]Rule{{Name: "a given stays as it is", State: stateGivens}}, g.Rules...)
}

func stateGivens(b *Board, require func(Constraint)) {
	for _, c := range b.Clues() {
		if mark := b.given(c); mark != Unknown && !b.kindOf(c).Stays {
			require(Some(mark, c.At).Of(b.Name(c)))
		}
	}
}

// constraints yields what a rule demands of a board.
func (b *Board) constraints(r Rule) iter.Seq[Constraint] {
	return func(yield func(Constraint) bool) {
		going := true
		r.State(b, func(c Constraint) {
			if going && (c.Post != nil || c.Judge != nil) {
				going = yield(c)
			}
		})
	}
}
