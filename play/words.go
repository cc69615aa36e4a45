package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Say words a hint for these marks.
func (g *Game) Say(marks Marks, hint Hint) string {
	var names []string
	for _, spot := range hint.Mistakes {
		names = append(names, g.Spots[spot].Name)
	}
	switch {
	case hint.Step != nil:
		return hint.Step.Reason
	case hint.Together:
		return "No solution has all of these marks together: " + strings.Join(names, ", ") + "."
	case len(names) == 1:
		return "The mark at " + names[0] + " is a mistake."
	case len(names) > 1:
		return "These marks are mistakes: " + strings.Join(names, ", ") + "."
	case len(g.Answers) == 0:
		return "The puzzle has no solution."
	case slices.Contains(marks, Undecided):
		return "Nothing more is forced: the rest can be filled in more than one way."
	default:
		return "The puzzle is solved."
	}
}

// word puts an argument into a sentence.
func (r *reasoner) word(a argument, level Level) string {
	claim, grounds := r.say(a.choice, " is "), r.grounds(a.premises)
	switch {
	case a.obscure:
		return claim + ": nothing has a short reason now, but a long search rules out anything else there."
	case level == Expert:
		return fmt.Sprintf("%s: with anything else there, each of several cases goes against %s.", claim, grounds)
	case len(a.lemmas) > 1:
		var tries []string
		for _, l := range a.lemmas {
			tries = append(tries, r.say(l.choice, " were "))
		}
		return fmt.Sprintf("%s: if %s, it would go against %s.", claim, list(tries, "or"), grounds)
	}
	supposed, single := r.alternative(a)
	var chain []string
	if single && level > Beginner {
		chain = r.chain(a.premises, supposed)
	}
	switch {
	case chain != nil:
		return fmt.Sprintf("%s: if %s, then %s, which goes against %s.", claim, r.say(supposed, " were "), list(chain, "and"), grounds)
	case len(a.lemmas) == 1 && supposed.spot != a.spot:
		return fmt.Sprintf("%s: if %s, it would go against %s.", claim, r.say(supposed, " were "), grounds)
	default:
		return fmt.Sprintf("%s, because of %s.", claim, grounds)
	}
}

// alternative returns the choice that an argument rules out, if there is just one.
func (r *reasoner) alternative(a argument) (_ choice, single bool) {
	if len(a.lemmas) == 1 {
		return a.lemmas[0].choice, true
	}
	values := r.spots[a.spot].Values
	other := slices.IndexFunc(values, func(v Value) bool { return v.Number != a.number })
	return choice{a.spot, values[max(other, 0)].Number}, len(values) == 2
}

func (r *reasoner) say(c choice, verb string) string {
	spot := r.spots[c.spot]
	return spot.Name + verb + spot.words(c.number)
}

// chain words the choices that lead from a supposition to its contradiction.
func (r *reasoner) chain(premises []sat.Lit, supposed choice) (chain []string) {
	r.probe(premises...)
	implied, contradiction := r.probe(append(slices.Clip(premises), r.literals[supposed])...)
	if !contradiction {
		return nil
	}
	verb, needed := " would be ", r.decided(r.Chain())
	for _, c := range r.decided(implied.Trail[implied.Kept:]) {
		if c.spot != supposed.spot && slices.Contains(needed, c) {
			chain, verb = append(chain, r.say(c, verb)), " "
		}
	}
	return chain
}

// marked returns the player's mark that a literal stands for.
func (r *reasoner) marked(l sat.Lit) choice {
	choices := r.choices[l]
	return choices[max(slices.IndexFunc(choices, func(c choice) bool { return r.marks[c.spot] == c.number }), 0)]
}

// grounds names the clues, the marks and the rules among some premises.
func (r *reasoner) grounds(premises []sat.Lit) string {
	var clues, marks, rules []string
	for _, l := range premises {
		switch group, guard := r.groups[l]; {
		case !guard:
			marks = append(marks, r.spots[r.marked(l).spot].Name)
		case group.Kind == encode.Clue:
			clues = append(clues, group.Name)
		case !slices.Contains(rules, group.Name):
			rules = append(rules, group.Name)
		}
	}
	parts := abridge(clues, "clues")
	switch {
	case len(marks) == 1:
		parts = append(parts, "the mark at "+marks[0])
	case len(marks) > 1:
		parts = append(parts, "the marks at "+list(marks, "and"))
	}
	for _, rule := range rules {
		parts = append(parts, "the rule that "+rule)
	}
	switch len(parts) {
	case 0:
		return "the shape of the board"
	case 1:
		return parts[0]
	case 2:
		if len(marks) < 2 && !strings.Contains(parts[0], ",") {
			return parts[0] + " and " + parts[1]
		}
	}
	return strings.Join(parts[:len(parts)-1], ", ") + ", and " + parts[len(parts)-1]
}

// abridge cuts a long list short. The picture shows the rest.
func abridge(items []string, noun string) []string {
	const most = 8
	if len(items) <= most {
		return items
	}
	return append(items[:most-1:most-1], strings.TrimSpace(fmt.Sprintf("%d more %s", len(items)-most+1, noun)))
}

func list(items []string, conjunction string) string {
	items = abridge(items, "")
	if len(items) == 1 {
		return items[0]
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}
