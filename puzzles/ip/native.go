package ip

import (
	"context"
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat"
)

// The native solver writes the address a character at a time, and follows all
// the ways of cutting it into pieces at once. So each address comes up once, in
// sorted order. Beginnings that leave the same things to do share one fork.

// A fork holds the ways to go on from some beginning of an address.
type fork struct {
	next      [len(symbols)]*fork // nil where no address goes on that way
	addresses int64
}

// A cutting is one way to have come so far.
type cutting struct {
	used          uint16 // the set of pieces that have been started
	piece, offset uint8  // the next character of an unfinished piece, or zeros
}

// A situation is all that matters about a beginning.
type situation struct {
	number   int // so far, or noDigits; the dots follow from the cuttings
	cuttings string
}

const noDigits = -1

type builder struct {
	Pieces
	length int
	forks  map[situation]*fork
}

// rebuild returns the fork from which all the addresses start, or nil.
func rebuild(p Pieces) *fork {
	b := builder{slices.Sorted(slices.Values(p)), p.length(), map[situation]*fork{}}
	return b.explore(0, 0, noDigits, []cutting{{}})
}

func (b *builder) explore(written, dots, number int, cuttings []cutting) *fork {
	left := b.length - written
	switch {
	case len(cuttings) == 0 || dots > 3 || left > (3-dots)*4+room(number):
		return nil
	case left == 0 && (dots < 3 || number == noDigits):
		return nil
	case left == 0:
		return &fork{addresses: 1}
	}
	key := situation{number, pack(cuttings)}
	if f, seen := b.forks[key]; seen {
		return f
	}
	var f fork
	for symbol, c := range []byte(symbols) {
		if longer, ok := withDigit(number, symbol-1); c != '.' && ok {
			f.next[symbol] = b.explore(written+1, dots, longer, b.advance(cuttings, c))
		} else if c == '.' && number != noDigits {
			f.next[symbol] = b.explore(written+1, dots+1, noDigits, b.advance(cuttings, c))
		}
		if next := f.next[symbol]; next != nil {
			f.addresses += next.addresses
		}
	}
	b.forks[key] = nil
	if f.addresses > 0 {
		b.forks[key] = &f
	}
	return b.forks[key]
}

// withDigit appends a digit to a number. Numbers that can go on in the same ways
// come out the same: 10 stands for all that take any one digit, 0 for those that take none.
func withDigit(number, digit int) (longer int, ok bool) {
	longer = 10*max(number, 0) + digit
	switch {
	case number == 0 || longer > 255:
		return 0, false
	case longer > 25:
		return 0, true
	case longer > 2 && longer < 25:
		return 10, true
	}
	return longer, true
}

// room returns how many more digits a number might take.
func room(number int) int {
	switch number {
	case noDigits:
		return 3
	case 0:
		return 0
	}
	return 3 - len(strconv.Itoa(number))
}

// advance returns the cuttings that can go on with the character c.
func (b *builder) advance(cuttings []cutting, c byte) (next []cutting) {
	read := func(k cutting) {
		piece := b.Pieces[k.piece]
		if piece[k.offset] != c {
			return
		}
		k.offset++
		if int(k.offset) == len(piece) {
			k.piece, k.offset = 0, 0
		}
		if !slices.Contains(next, k) {
			next = append(next, k)
		}
	}
	for _, k := range cuttings {
		if k.offset > 0 {
			read(k)
			continue
		}
		for i, piece := range b.Pieces {
			// Equal pieces are taken in order.
			if piece[0] == c && k.used>>i&1 == 0 && (i == 0 || piece != b.Pieces[i-1] || k.used>>(i-1)&1 == 1) {
				read(cutting{used: k.used | 1<<i, piece: uint8(i)})
			}
		}
	}
	return next
}

func pack(cuttings []cutting) string {
	var key strings.Builder
	for _, k := range cuttings {
		key.Write([]byte{byte(k.used), byte(k.used >> 8), k.piece, k.offset})
	}
	return key.String()
}

// walk visits each way to lengthen text to that length, in sorted order, until visit declines.
func (f *fork) walk(text []byte, length int, visit func([]byte, *fork) bool) bool {
	if f == nil || len(text) == length {
		return f == nil || visit(text, f)
	}
	for symbol, next := range &f.next {
		if next != nil && !next.walk(append(text, symbols[symbol]), length, visit) {
			return false
		}
	}
	return true
}

func native(_ context.Context, p Pieces, _ cluesat.Work) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		rebuild(p).walk(make([]byte, 0, longest), p.length(), func(address []byte, _ *fork) bool {
			return yield(string(address), nil)
		})
	}
}

func total(_ context.Context, p Pieces, w cluesat.Work) (*big.Int, error) {
	var values []int
	if !w.Share.Whole() {
		values = make([]int, len(pivots(p)))
	}
	var count int64
	rebuild(p).walk(make([]byte, 0, longest), len(values), func(head []byte, f *fork) bool {
		for i, c := range head {
			values[i] = strings.IndexByte(symbols, c)
		}
		if w.Share.Has(values...) {
			count += f.addresses
		}
		return true
	})
	return big.NewInt(count), nil
}
