package frontier

import (
	"encoding/binary"
	"iter"
	"math/big"
	"math/bits"
)

const (
	keyWords = slots / 8
	// occupied marks the first word of an entry in use. No value in a state has that bit.
	occupied = 1 << 63
)

// A table maps states to counts of any size. It is flat and open-addressed,
// because it holds millions of them: an entry is a state's words and
// then its count's, the lowest first.
type table struct {
	words  []uint64
	stride int // words in an entry
	size   int
	used   int
}

// reset empties t and makes room for that many entries, with counts of that many words.
func (t *table) reset(size, countWords int) {
	t.stride, t.size, t.used = keyWords+countWords, size, 0
	if n := size * t.stride; n <= cap(t.words) {
		t.words = t.words[:n]
		clear(t.words)
	} else {
		t.words = make([]uint64, n)
	}
}

// crowded reports whether the table is too full to be quick.
func (t *table) crowded() bool { return t.used > t.size/4*3 }

func (t *table) countWords() int { return t.stride - keyWords }

// add adds count, which must not overflow, to the count of s. There must be a free place.
func (t *table) add(s *state, count []uint64) {
	a, b, c := binary.LittleEndian.Uint64(s[:])|occupied, binary.LittleEndian.Uint64(s[8:]), binary.LittleEndian.Uint64(s[16:])
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, (b^0x5851f42d4c957f2d)+c*0xd6e8feb86659fd93)
	place, _ := bits.Mul64((high^low)*0xd6e8feb86659fd93, uint64(t.size))
	for at := int(place) * t.stride; ; at += t.stride {
		if at == len(t.words) {
			at = 0
		}
		entry := t.words[at : at+t.stride]
		if entry[0] == 0 {
			entry[0], entry[1], entry[2] = a, b, c
			t.used++
		}
		if entry[0] == a && entry[1] == b && entry[2] == c {
			addTo(entry[keyWords:], count)
			return
		}
	}
}

func addTo(sum, term []uint64) {
	var carry uint64
	for i, word := range term {
		sum[i], carry = bits.Add64(sum[i], word, carry)
	}
	if carry != 0 {
		sum[len(term)]++
	}
}

func (t *table) all() iter.Seq2[state, []uint64] {
	return func(yield func(state, []uint64) bool) {
		for at := 0; at < len(t.words); at += t.stride {
			entry := t.words[at : at+t.stride]
			if entry[0] == 0 {
				continue
			}
			var s state
			for i, word := range entry[:keyWords] {
				binary.LittleEndian.PutUint64(s[8*i:], word&^occupied)
			}
			if !yield(s, entry[keyWords:]) {
				return
			}
		}
	}
}

// wordsForSums returns how many words hold the counts after the next step, in
// which far fewer than 2^16 states lead to any one.
func (t *table) wordsForSums() int {
	for at := t.stride - 1; at < len(t.words); at += t.stride {
		if t.words[at] >= 1<<48 {
			return t.countWords() + 1
		}
	}
	return t.countWords()
}

func (t *table) total() *big.Int {
	total := new(big.Int)
	for _, count := range t.all() {
		for i, word := range count {
			term := new(big.Int).SetUint64(word)
			total.Add(total, term.Lsh(term, uint(64*i)))
		}
	}
	return total
}
