// Package lzstring reads and writes the base 64 form of Pieroxy's lz-string, an
// LZW code over UTF-16 that web pages use to put a document into a link.
package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The codes that stand for no phrase. A new character follows the first two.
const (
	newByte = iota
	newUnit
	end
	firstPhrase
)

// The reasons why data cannot be unpacked.
var (
	ErrDamaged = errors.New("its data is damaged or cut short")
	ErrTooLong = errors.New("its data unpacks to more than any puzzle takes")
)

// Decompress unpacks at most limit UTF-16 units.
func Decompress(data string, limit int) (string, error) {
	r := reader{data: data}
	var text []uint16
	// A phrase is a stretch of the text so far. Each is an earlier phrase and the
	// unit after it, or a new character.
	type phrase struct{ start, length int }
	phrases := make([]phrase, firstPhrase)
	for previous := (phrase{}); ; {
		current := phrase{len(text), 1}
		longer := phrase{previous.start, previous.length + 1}
		switch code := r.read(bits.Len(uint(len(phrases)))); {
		case r.failed, code > len(phrases), code == len(phrases) && len(text) == 0:
			return "", ErrDamaged
		case code == end:
			return string(utf16.Decode(text)), nil
		case code < end:
			text, phrases = append(text, uint16(r.read(8<<code))), append(phrases, current)
		default:
			source := longer
			if code < len(phrases) {
				source = phrases[code]
			}
			for i := range source.length { // the source may run into its own copy
				text = append(text, text[source.start+i])
			}
			current.length = source.length
		}
		if len(text) > limit {
			return "", ErrTooLong
		}
		if previous.length > 0 {
			phrases = append(phrases, longer)
		}
		previous = current
	}
}

type reader struct {
	data   string
	at     int // in bits
	failed bool
}

// read takes a number, whose least bit comes first.
func (r *reader) read(width int) (n int) {
	for i := range width {
		if r.at/6 == len(r.data) {
			r.failed = true
			return 0
		}
		sextet := strings.IndexByte(alphabet, r.data[r.at/6])
		r.failed = r.failed || sextet < 0
		n |= sextet >> (5 - r.at%6) & 1 << i
		r.at++
	}
	return n
}

// Compress packs a text.
func Compress(text string) string {
	type extension struct {
		phrase int // 0 for the empty one
		unit   uint16
	}
	codes := make(map[extension]int)
	var w writer
	previous := 0
	for units := utf16.Encode([]rune(text)); len(units) > 0; {
		width := bits.Len(uint(firstPhrase + len(codes)))
		code, seen := codes[extension{0, units[0]}]
		if !seen {
			code = firstPhrase + len(codes)
			codes[extension{0, units[0]}] = code
		}
		if previous != 0 {
			codes[extension{previous, units[0]}] = firstPhrase + len(codes)
		}
		length := 1
		for ; length < len(units) && codes[extension{code, units[length]}] != 0; length++ {
			code = codes[extension{code, units[length]}]
		}
		if kind := min(int(units[0]>>8), newUnit); seen {
			w.write(code, width)
		} else {
			w.write(kind, width)
			w.write(int(units[0]), 8<<kind)
		}
		previous, units = code, units[length:]
	}
	w.write(end, bits.Len(uint(firstPhrase+len(codes))))
	return w.String()
}

type writer struct {
	sextets []byte
	at      int
}

func (w *writer) write(n, width int) {
	for i := range width {
		if w.at%6 == 0 {
			w.sextets = append(w.sextets, 0)
		}
		w.sextets[w.at/6] |= byte(n >> i & 1 << (5 - w.at%6))
		w.at++
	}
}

func (w *writer) String() string {
	w.write(0, 1) // lz-string's own reader looks one character ahead
	text := make([]byte, len(w.sextets))
	for i, sextet := range w.sextets {
		text[i] = alphabet[sextet]
	}
	return string(text) + strings.Repeat("=", -len(text)&3)
}
