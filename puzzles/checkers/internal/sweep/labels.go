package sweep

import "math/bits"

// Labels give each gap four bits: 0 if the trail does not cross it, and otherwise
// a label that it shares with the gaps that it is joined to.
type labels uint64

// Labels that no gap has between two nodes, and one that is never renamed.
const (
	freshLeft, freshRight = 13, 14
	terminal              = 15 // on a strand that leads to the trail's start or end
)

const lowBits labels = 0x1111111111111111

func (l labels) at(gap int) labels { return l >> (4 * gap) & 15 }

// below returns l with the two gaps around a column set for the edges that go down.
func (l labels) below(column int, down Sides, left, right labels) labels {
	pair := labels(down&Left)*left | labels(down>>1)*right<<4
	return l&^(0xff<<(4*column)) | pair<<(4*column)
}

// with returns the low bit of each gap that has the label.
func (l labels) with(label labels) labels {
	differs := l ^ label*lowBits
	return ^(differs | differs>>1 | differs>>2 | differs>>3) & lowBits
}

func (l labels) renamed(old, label labels) labels { return l ^ l.with(old)*(old^label) }

// canonical numbers the labels in order of appearance, so that equal states look equal.
func (l labels) canonical() labels {
	result := l.with(terminal) * terminal
	l &^= result
	for label := labels(1); l != 0; label++ {
		gaps := l.with(l.at(bits.TrailingZeros64(uint64(l)) / 4))
		result, l = result|gaps*label, l&^(gaps*15)
	}
	return result
}
