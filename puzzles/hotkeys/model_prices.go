package hotkeys

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// repriced returns a sum that equals cost in every answer, but whose minimum takes
// no pigeonhole proof. Each caption and each letter has exactly one fate, so a
// price can be charged for all its fates and given back. With fair prices no weight
// is negative and the best answers have every term false, which is tried first.
func repriced(b *encode.Builder, in Instance, keys []encode.Int, cost sat.Sum, p prices) sat.Sum {
	chargeAndRefund := func(price int, fates ...sat.Lit) {
		cost.Base -= price
		for _, fate := range fates {
			cost.Add(price, fate)
		}
	}
	worth := worth(in)
	for i, price := range p.caption {
		var choices []sat.Lit
		for choice := range 1 + letters {
			choices = append(choices, keys[i].Is(choice))
		}
		chargeAndRefund(price-worth, choices...)
	}
	for l, price := range p.letter {
		taken := takers(keys, l+1)
		chargeAndRefund(price, append(taken, -b.Or(taken...))...)
	}
	cost = cost.Normal()
	for _, term := range cost.Terms {
		b.Hint(-term.Lit)
	}
	return cost
}

// prices weigh the counting argument in [repriced]. They cannot change the answers:
// poor ones would only leave the SAT solver more to do.
type prices struct {
	letter  []int // from a to z
	caption []int
}

// A market raises the prices of the captions that too many letters want, as in
// the auction of Demange, Gale and Sotomayor. A letter's own price is the most
// that it can still gain from any caption.
type market struct {
	prices
	gain    [letters][]int // by caption; 0 if it lacks the letter
	holder  []int          // by caption: a letter, or -1
	bidders []int          // the letters that the current bid has drawn in
	wanted  []bool         // and the captions that they want
}

// fairPrices returns the prices at which no set of captions is in excess demand.
func fairPrices(in Instance) prices {
	n, worth := len(in.Captions), worth(in)
	m := market{prices: prices{make([]int, letters), make([]int, n)}, holder: slices.Repeat([]int{-1}, n), wanted: make([]bool, n)}
	for l := range letters {
		m.gain[l] = make([]int, n)
		for i, caption := range in.Captions {
			if at := position(caption, key(l+1)); at > 0 {
				m.gain[l][i] = worth - at
			}
		}
		m.letter[l] = slices.Max(m.gain[l])
		m.reopen()
		for !m.bid(l) {
			m.raise()
			m.reopen()
		}
	}
	return m.prices
}

func (m *market) reopen() {
	m.bidders = m.bidders[:0]
	clear(m.wanted)
}

// shortfall is how much worse a caption is for a letter than its best choice.
func (m *market) shortfall(l, caption int) int {
	return m.letter[l] + m.caption[caption] - m.gain[l][caption]
}

// bid reports whether a letter can have one of its best choices, with others
// moving to theirs. One with nothing to gain is content without a caption.
func (m *market) bid(l int) bool {
	if m.letter[l] == 0 {
		return true
	}
	m.bidders = append(m.bidders, l)
	for i, holder := range m.holder {
		if m.wanted[i] || m.shortfall(l, i) > 0 {
			continue
		}
		m.wanted[i] = true
		if holder < 0 || m.bid(holder) {
			m.holder[i] = l
			return true
		}
	}
	return false
}

// raise makes the wanted captions dearer, until some bidder would as soon look elsewhere.
func (m *market) raise() {
	step := m.letter[m.bidders[0]]
	for _, l := range m.bidders {
		step = min(step, m.letter[l])
		for i, wanted := range m.wanted {
			if !wanted {
				step = min(step, m.shortfall(l, i))
			}
		}
	}
	for _, l := range m.bidders {
		m.letter[l] -= step
	}
	for i, wanted := range m.wanted {
		if wanted {
			m.caption[i] += step
		}
	}
}

// worth returns what one key is worth before its position is taken off. It is
// more than all the positions together, so that the number of keys comes first.
func worth(in Instance) int {
	longest := 0
	for _, caption := range in.Captions {
		longest = max(longest, len(caption))
	}
	return letters*longest + 1
}
