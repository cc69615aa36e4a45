package variant

import (
	"slices"
	"strings"
)

// A Kind is a rule.
type Kind int

// The rules. The manual states each.
const (
	RisingDiagonal Kind = iota
	FallingDiagonal
	DisjointGroups
	AntiKnight
	AntiKing
	Nonconsecutive
	NegativeRatio
	NegativeXV
	ExtraRegion
	Cage
	Clone
	Quadruple
	Candidates
	Odd
	Even
	Minimum
	Maximum
	RowIndexer
	ColumnIndexer
	BoxIndexer
	Difference
	Ratio
	X
	V
	LittleKiller
	Sandwich
	XSum
	Skyscraper
	Arrow
	DoubleArrow
	Thermometer
	SlowThermometer
	Palindrome
	Between
	Lockout
	Renban
	Nabner
	Whispers
	RegionSum
	Entropic
	Modular
	Zipper

	// Kinds is how many there are.
	Kinds
)

const (
	maxNumber = 9999 // is more than any total
	maxBulb   = 3
)

// A form is how a kind of clue is written.
type form struct {
	word    string // its name in the typed form
	key     string // and in f-puzzles
	noun    string
	layout  Layout
	numbers numbering
	usual   func(side int) int // the number if none is given
}

var forms = [Kinds]form{
	RisingDiagonal:  {"diagonal+", "diagonal+", "rising diagonal", Everywhere, none, nil},
	FallingDiagonal: {"diagonal-", "diagonal-", "falling diagonal", Everywhere, none, nil},
	DisjointGroups:  {"disjoint", "disjointgroups", "disjoint groups rule", Everywhere, none, nil},
	AntiKnight:      {"antiknight", "antiknight", "anti-knight rule", Everywhere, none, nil},
	AntiKing:        {"antiking", "antiking", "anti-king rule", Everywhere, none, nil},
	Nonconsecutive:  {"nonconsecutive", "nonconsecutive", "nonconsecutive rule", Everywhere, none, nil},
	NegativeRatio:   {"negative-ratio", "negative", "rule that all black dots are given", Everywhere, none, nil},
	NegativeXV:      {"negative-xv", "negative", "rule that every X and V is given", Everywhere, none, nil},
	ExtraRegion:     {"extraregion", "extraregion", "extra region", Area, none, nil},
	Cage:            {"cage", "killercage", "cage", Area, optional, nil},
	Clone:           {"clone", "clone", "clone", Copies, none, nil},
	Quadruple:       {"quadruple", "quadruple", "quadruple", Corner, digits, nil},
	Candidates:      {"candidates", "givenPencilMarks", "candidates", OneCell, digits, nil},
	Odd:             {"odd", "odd", "odd cell", OneCell, none, nil},
	Even:            {"even", "even", "even cell", OneCell, none, nil},
	Minimum:         {"minimum", "minimum", "minimum", OneCell, none, nil},
	Maximum:         {"maximum", "maximum", "maximum", OneCell, none, nil},
	RowIndexer:      {"rowindexer", "rowindexer", "row indexer", OneCell, none, nil},
	ColumnIndexer:   {"columnindexer", "columnindexer", "column indexer", OneCell, none, nil},
	BoxIndexer:      {"boxindexer", "boxindexer", "box indexer", OneCell, none, nil},
	Difference:      {"difference", "difference", "white dot", Border, optional, one},
	Ratio:           {"ratio", "ratio", "black dot", Border, optional, two},
	X:               {"x", "xv", "X", Border, none, nil},
	V:               {"v", "xv", "V", Border, none, nil},
	LittleKiller:    {"littlekiller", "littlekillersum", "little killer", Slant, required, nil},
	Sandwich:        {"sandwich", "sandwichsum", "sandwich", Outside, required, nil},
	XSum:            {"xsum", "xsum", "X-sum", Outside, required, nil},
	Skyscraper:      {"skyscraper", "skyscraper", "skyscraper clue", Outside, required, nil},
	Arrow:           {"arrow", "arrow", "arrow", Line, optional, one},
	DoubleArrow:     {"doublearrow", "doublearrow", "double arrow", Line, none, nil},
	Thermometer:     {"thermo", "thermometer", "thermometer", Line, none, nil},
	SlowThermometer: {"slowthermo", "slowthermometer", "slow thermometer", Line, none, nil},
	Palindrome:      {"palindrome", "palindrome", "palindrome", Line, none, nil},
	Between:         {"between", "betweenline", "between line", Line, none, nil},
	Lockout:         {"lockout", "lockout", "lockout line", Line, optional, halfDown},
	Renban:          {"renban", "renban", "renban", Line, none, nil},
	Nabner:          {"nabner", "nabner", "nabner", Line, none, nil},
	Whispers:        {"whispers", "whispers", "whispers line", Line, optional, halfUp},
	RegionSum:       {"regionsum", "regionsumline", "region sum line", Line, none, nil},
	Entropic:        {"entropic", "entropicline", "entropic line", Line, none, nil},
	Modular:         {"modular", "modularline", "modular line", Line, none, nil},
	Zipper:          {"zipper", "zipperline", "zipper line", Line, none, nil},
}

// Words lists the rules of the typed form.
func Words() string {
	words := []string{regionsWord, "diagonal", "windoku"}
	for _, f := range forms {
		words = append(words, f.word)
	}
	return strings.Join(words, ", ")
}

func one(int) int           { return 1 }
func two(int) int           { return 2 }
func halfDown(side int) int { return side / 2 }
func halfUp(side int) int   { return (side + 1) / 2 }

// String returns the kind's name in the typed form.
func (k Kind) String() string { return forms[k].word }

// Key returns the kind's key in f-puzzles JSON.
func (k Kind) Key() string { return forms[k].key }

// KindOfKey returns the first kind that has a key.
func KindOfKey(key string) (Kind, bool) {
	k := slices.IndexFunc(forms[:], func(f form) bool { return f.key == key })
	return Kind(k), k >= 0
}

// Layout returns how a clue of the kind lies on the grid.
func (k Kind) Layout() Layout { return forms[k].layout }

// TakesNumber reports whether a clue of the kind can have a number.
func (k Kind) TakesNumber() bool { return forms[k].numbers != none }

// NeedsNumber reports whether it must.
func (k Kind) NeedsNumber() bool { return forms[k].numbers.fewest() > 0 }
