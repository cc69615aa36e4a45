package ip

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// characterName names the answer: for each character, its index in symbols.
const characterName = "character"

func model(b *encode.Builder, p Pieces) {
	// One character too many is as impossible as any number of them.
	text := b.Ints(min(p.length(), longest+1), 0, len(symbols)-1)
	b.Answer(characterName, text...)

	// Equal pieces share their places, so that swapping them changes nothing.
	kinds := slices.Compact(slices.Sorted(slices.Values(p)))
	starts, used := map[string][]sat.Lit{}, map[string][]sat.Lit{}
	covers := make([][]sat.Lit, len(text))
	for _, piece := range kinds {
		starts[piece] = placements(b, piece, text, covers)
	}
	for i, piece := range p {
		inText := b.Bool()
		used[piece] = append(used[piece], inText)
		b.Clue(fmt.Sprintf("piece %d: %s", i+1, piece), func() { b.Clause(inText) })
	}

	b.Rule("each piece that is used has a place", func() {
		for _, piece := range kinds {
			b.Exactly(sat.Tally(starts[piece]...).Plus(sat.Tally(used[piece]...).Times(-1)), 0)
		}
	})
	b.Rule("no two pieces overlap", func() {
		for _, over := range covers {
			b.AtMostOne(over...)
		}
	})
	b.Rule("the text is an address", func() { b.Automaton(text, 0, stepAddress, endsAddress) })
	b.Redundant("the pieces fill the text", func() { leaveNoGap(b, p, text, covers) }, encode.AllClues)
}

// leaveNoGap spares the solver a pigeonhole proof: the text is just as long as the
// pieces, so each of its characters comes from one.
func leaveNoGap(b *encode.Builder, p Pieces, text []encode.Int, covers [][]sat.Lit) {
	all := strings.Join(p, "")
	for at, character := range text {
		b.Clause(covers[at]...)
		for symbol, c := range symbols {
			if !strings.ContainsRune(all, c) {
				b.Clause(-character.Is(symbol))
			}
		}
	}
}

// placements returns, for each position, a literal that puts a copy of piece
// there, and lists it in covers for each character under it.
func placements(b *encode.Builder, piece string, text []encode.Int, covers [][]sat.Lit) []sat.Lit {
	starts := b.Bools(max(len(text)-len(piece)+1, 0))
	for at, start := range starts {
		for i, c := range piece {
			b.Implies(start, text[at+i].Is(strings.IndexRune(symbols, c)))
			covers[at+i] = append(covers[at+i], start)
		}
	}
	return starts
}

// The phases of reading a number. The automaton's state is phases*dots + phase.
const (
	empty      = iota // no digit yet
	anyTwo            // after 1, any two digits may follow
	two               // after 2, the next digit decides
	twentyFive        // after 25, a digit up to 5 may follow
	anyOne            // any one digit may follow
	finished          // no digit may follow
	phases
)

func stepAddress(_, state, symbol int) (int, bool) {
	dots, phase, digit := state/phases, state%phases, symbol-1
	next := finished
	switch {
	case symbols[symbol] == '.':
		return (dots+1)*phases + empty, phase != empty && dots < 3
	case phase == finished, phase == twentyFive && digit > 5:
		return 0, false
	case phase == empty && digit == 1:
		next = anyTwo
	case phase == empty && digit == 2:
		next = two
	case phase == two && digit == 5:
		next = twentyFive
	case phase == empty && digit > 2, phase == anyTwo, phase == two && digit < 5:
		next = anyOne
	}
	return dots*phases + next, true
}

func endsAddress(state int) bool { return state/phases == 3 && state%phases != empty }

func read(_ Pieces, values decode.Values) string {
	var address []byte
	for _, symbol := range values[characterName] {
		if symbol < 0 || symbol >= len(symbols) {
			return ""
		}
		address = append(address, symbols[symbol])
	}
	return string(address)
}
