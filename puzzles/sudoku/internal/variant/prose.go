package variant

import (
	"fmt"
	"slices"
	"strings"
)

// Title names the puzzle's kind, such as "Killer sudoku".
func (v *Variant) Title() string {
	var words []string
	if v.IsJigsaw() {
		words = append(words, "jigsaw")
	}
	for _, c := range v.Clues {
		switch c.Kind {
		case RisingDiagonal, FallingDiagonal:
			words = append(words, "diagonal")
		case Cage:
			words = append(words, "killer")
		default:
			return "Variant sudoku"
		}
	}
	title := strings.Join(append(distinct(words), "sudoku"), " ")
	return strings.ToUpper(title[:1]) + title[1:]
}

// Prose states the rules for a player who has the picture.
func (v *Variant) Prose() string {
	house := "box"
	if v.IsJigsaw() {
		house = "outlined region"
	}
	sentences := []string{"Fill the grid so that each row, column and " + house + " holds each digit once."}
	for kind := range Kinds {
		sentence := meanings[kind]
		if strings.Contains(sentence, "%d") {
			sentence = fmt.Sprintf(sentence, forms[kind].usual(v.Side))
		}
		if v.Has(kind) && !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return strings.Join(sentences, " ")
}

// In a meaning, %d is the kind's usual number.
var meanings = [Kinds]string{
	RisingDiagonal:  "No digit repeats on a marked diagonal.",
	FallingDiagonal: "No digit repeats on a marked diagonal.",
	DisjointGroups:  "No digit is in the same position in two boxes.",
	AntiKnight:      "Cells a knight's move apart differ.",
	AntiKing:        "Cells that touch at a corner differ.",
	Nonconsecutive:  "Neighbours with no dot between them are not consecutive.",
	NegativeRatio:   "Neighbours with no dot between them are not in a black dot's ratio.",
	NegativeXV:      "Neighbours with no X or V between them add up to neither 10 nor 5.",
	ExtraRegion:     "No digit repeats in a shaded region.",
	Cage:            "The digits in a dashed cage differ, and add up to its number.",
	Clone:           "Shaded shapes with the same letter hold the same digits in the same places.",
	Quadruple:       "The digits in a circle on a corner are in the cells around it.",
	Candidates:      "A cell with small digits holds one of them.",
	Odd:             "A grey disc holds an odd digit.",
	Even:            "A grey square holds an even digit.",
	Minimum:         "A shaded cell with signs pointing in is less than its unmarked neighbours.",
	Maximum:         "A shaded cell with signs pointing out is greater than its unmarked neighbours.",
	RowIndexer:      "A green cell says in which row its column has the number of its own row.",
	ColumnIndexer:   "A red cell says in which column its row has the number of its own column.",
	BoxIndexer:      "A blue cell says at which position its box has the number of its own position.",
	Difference:      "Digits across a white dot differ by %d, or by its number.",
	Ratio:           "Across a black dot one digit is %d times the other, or its number times.",
	X:               "Digits across an X add up to 10.",
	V:               "Digits across a V add up to 5.",
	LittleKiller:    "A number with an arrow is the sum of its diagonal.",
	Sandwich:        "A plain number outside is the sum of the digits between its line's least and greatest.",
	XSum:            "A circled number outside is the sum of as many digits as the first one says.",
	Skyscraper:      "A boxed number outside counts the digits that are greater than all before them.",
	Arrow:           "The digits along an arrow add up to the number in its bulb.",
	DoubleArrow:     "The digits between two pink circles have the same sum as those in them.",
	Thermometer:     "Digits rise from the bulb of a grey thermometer.",
	SlowThermometer: "Digits never fall from the bulb of a blue thermometer.",
	Palindrome:      "A plain grey line reads the same from both ends.",
	Between:         "The digits on a line between grey circles lie between those in them.",
	Lockout:         "Joined diamonds differ by at least %d, or their number, and the digits on their line are outside their range.",
	Renban:          "A pink line holds consecutive digits in any order.",
	Nabner:          "On a yellow line no two digits are equal or consecutive.",
	Whispers:        "Neighbours on a green line differ by at least %d, or by its number.",
	RegionSum:       "A blue line has the same sum in each box that it passes through.",
	Entropic:        "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
	Modular:         "Any three cells in a row on a teal line differ in their remainders by 3.",
	Zipper:          "On a violet line, cells equally far from the middle have the same sum, which is the middle digit if there is one.",
}
