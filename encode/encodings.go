package encode

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// An Encoding is one way to turn a kind of constraint into clauses.
type Encoding string

// Auto is the zero Encoding, and chooses for each constraint by its size.
const Auto Encoding = ""

// The encodings of "at most one".
const (
	Pairwise   Encoding = "pairwise"
	Sequential Encoding = "sequential"
	Commander  Encoding = "commander"
	Product    Encoding = "product"
)

// The encodings of cardinality constraints, whose weights are all the same.
const (
	Counter   Encoding = "counter"
	Totalizer Encoding = "totalizer"
	Sorter    Encoding = "sorter"
)

// The encodings of pseudo-Boolean constraints, whose weights differ.
const (
	BDD   Encoding = "bdd"
	GTE   Encoding = "gte"
	Adder Encoding = "adder"
)

// Native leaves cardinality or pseudo-Boolean constraints whole, for a solver
// that propagates them itself.
const Native Encoding = "native"

// The representations of an [Int].
const (
	Direct Encoding = "direct"
	Order  Encoding = "order"
	Binary Encoding = "binary"
)

// Encodings choose how constraints become clauses. The zero value chooses for
// each constraint by its size.
type Encodings struct {
	AtMostOne     Encoding // Pairwise, Sequential, Commander or Product
	Cardinality   Encoding // Counter, Totalizer, Sorter or Native
	PseudoBoolean Encoding // BDD, GTE, Adder or Native
	Integer       Encoding // Direct, Order or Binary

	// MaxLiterals, if positive, bounds what a formula's Linears may become, a new
	// variable counting as 24 literals. The default is 2^27.
	MaxLiterals int

	optimizing bool
}

// A Choice is a name that [ParseEncodings] takes.
type Choice struct {
	Name    string
	Summary string // one line, for help

	means Encodings
}

// Choices returns every name that [ParseEncodings] takes.
func Choices() []Choice {
	return []Choice{
		{"auto", "choose for each constraint by its size", Encodings{}},
		{"pairwise", "at most one: a clause for each pair, and no new variables", Encodings{AtMostOne: Pairwise}},
		{"sequential", "at most one: a chain of n variables", Encodings{AtMostOne: Sequential}},
		{"commander", "at most one: a tree of n/2 variables", Encodings{AtMostOne: Commander}},
		{"product", "at most one: a grid of about 2*sqrt(n) variables", Encodings{AtMostOne: Product}},
		{"counter", "cardinality: a sequential counter", Encodings{Cardinality: Counter}},
		{"totalizer", "cardinality: a tree of unary sums", Encodings{Cardinality: Totalizer}},
		{"sorter", "cardinality: an odd-even sorting network", Encodings{Cardinality: Sorter}},
		{"bdd", "pseudo-Boolean: a binary decision diagram", Encodings{PseudoBoolean: BDD}},
		{"gte", "pseudo-Boolean: a generalised totalizer", Encodings{PseudoBoolean: GTE}},
		{"adder", "pseudo-Boolean: binary adders, small but slow to propagate", Encodings{PseudoBoolean: Adder}},
		{"native", "cardinality and pseudo-Boolean: gophersat's own constraints", Encodings{Cardinality: Native, PseudoBoolean: Native}},
		{"direct", "integers: a variable for each x = v", Encodings{Integer: Direct}},
		{"order", "integers: a variable for each x >= v", Encodings{Integer: Order}},
		{"binary", "integers: a variable for each bit", Encodings{Integer: Binary}},
	}
}

// ParseEncodings reads names separated by commas, such as "product,totalizer",
// at most one for each kind of constraint. Beside other names, "native" covers
// what they leave open.
func ParseEncodings(list string) (Encodings, error) {
	var named, native Encodings
	for _, name := range strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' }) {
		e, err := meaning(name)
		switch {
		case err != nil:
			return Encodings{}, err
		case Encoding(name) == Native:
			native = e
		case named.Or(e) != e.Or(named):
			return Encodings{}, fmt.Errorf("%q names two encodings for the same kind of constraint", list)
		default:
			named = named.Or(e)
		}
	}
	return named.Or(native), nil
}

func meaning(name string) (Encodings, error) {
	var names []string
	for _, c := range Choices() {
		if c.Name == name {
			return c.means, nil
		}
		names = append(names, c.Name)
	}
	return Encodings{}, fmt.Errorf("unknown encoding %q: choose from %s", name, strings.Join(names, ", "))
}

// Or returns e, with defaults wherever e leaves the choice open.
func (e Encodings) Or(defaults Encodings) Encodings {
	return Encodings{
		AtMostOne:     cmp.Or(e.AtMostOne, defaults.AtMostOne),
		Cardinality:   cmp.Or(e.Cardinality, defaults.Cardinality),
		PseudoBoolean: cmp.Or(e.PseudoBoolean, defaults.PseudoBoolean),
		Integer:       cmp.Or(e.Integer, defaults.Integer),
		MaxLiterals:   cmp.Or(e.MaxLiterals, defaults.MaxLiterals),
		optimizing:    e.optimizing || defaults.optimizing,
	}
}

// Optimizing returns e for a formula with an objective on gophersat. Auto then means
// Native, except for sums of direct integers. An optimiser makes thousands of short
// searches, and each would have to set all the variables of the other encodings.
func (e Encodings) Optimizing() Encodings {
	e.optimizing = true
	return e
}

// ClausesOnly returns e with Auto in place of Native, for a solver that reads
// nothing but clauses.
func (e Encodings) ClausesOnly() Encodings {
	e.optimizing = false
	if e.Cardinality == Native {
		e.Cardinality = Auto
	}
	if e.PseudoBoolean == Native {
		e.PseudoBoolean = Auto
	}
	return e
}

// String names the choices in e as [ParseEncodings] reads them.
func (e Encodings) String() string {
	kinds := e.kinds()
	var names []string
	for _, encoding := range slices.Compact(kinds[:]) {
		if encoding != Auto {
			names = append(names, string(encoding))
		}
	}
	return cmp.Or(strings.Join(names, ","), "auto")
}

func (e Encodings) kinds() [4]Encoding {
	return [...]Encoding{e.AtMostOne, e.Cardinality, e.PseudoBoolean, e.Integer}
}

// validate returns an error unless each field holds an encoding of its own kind.
func (e Encodings) validate() error {
	for kind, encoding := range e.kinds() {
		if encoding == Auto {
			continue
		}
		means, err := meaning(string(encoding))
		if err != nil {
			return err
		}
		if means.kinds()[kind] != encoding {
			field := [...]string{"AtMostOne", "Cardinality", "PseudoBoolean", "Integer"}[kind]
			return fmt.Errorf("%q is not a choice for Encodings.%s", encoding, field)
		}
	}
	return nil
}
