package link

import "slices"

// What a place holds if not a number.
const (
	None    = -1 // nothing
	Unknown = -2 // a clue of unknown value, shown as ?
)

// A Code is a way to write what a row of places hold. Each place has one value,
// or as many as the code says. A blank place has None for them all.
type Code struct {
	extra  int    // values for each place, beyond the first
	gaps   string // the letters for one blank place, for two, and so on
	ending ending

	// read returns the values that the next word stands for. Blanks past the last
	// place are padding.
	read func(b *Body) []int

	// write returns the word for the first of the values, and how many places it
	// covers. The word is empty if there is none.
	write func(values []int) (word string, places int)
}

// An ending is how a code shows that the row is over.
type ending int

const (
	whenFull      ending = iota
	withSentinel         // a 1 in one more place
	afterLastClue        // the blanks after it are left out
)

func blanks(n int) []int { return slices.Repeat([]int{None}, n) }

// leadingBlanks counts the blanks at the start of values, up to most.
func leadingBlanks(values []int, most int) (n int) {
	for n < min(most, len(values)) && values[n] == None {
		n++
	}
	return n
}

// Values is n places in a code, with a list for each of the code's values.
func (b *Body) Values(code Code, n int, lists ...*[]int) {
	if len(lists) != 1+code.extra {
		panic("link: the code has another number of values for each place")
	}
	if !b.reading {
		values := make([]int, n*len(lists))
		for i := range values {
			values[i] = (*lists[i%len(lists)])[i/len(lists)]
		}
		b.writeValues(code, values)
		return
	}
	for _, list := range lists {
		*list = blanks(n)
	}
	if !b.blank {
		for i, value := range b.readValues(code, n) {
			(*lists[i%len(lists)])[i/len(lists)] = value
		}
	}
}

func (b *Body) readValues(code Code, places int) (values []int) {
	stride := 1 + code.extra
	total := places * stride
	end := total
	if code.ending == withSentinel {
		end++
	}
	for len(values) < end {
		word := b.rest
		switch {
		case word.text == "" && code.ending == afterLastClue:
			return values
		case word.text == "":
			b.Failf("it ends after %d of %d places: was it cut short?", len(values)/stride, places)
		}
		isGap := b.at(code.gaps)
		if isGap {
			values = append(values, blanks(stride*(1+b.letter(code.gaps, "")))...)
		} else {
			values = append(values, code.read(b)...)
		}
		if excess := values[min(end, len(values)):]; len(excess) > 0 && (isGap || leadingBlanks(excess, len(excess)) < len(excess)) {
			panic(word.errorf("this runs past the last of %d places: is the board's size right?", places))
		}
	}
	return values[:total]
}

func (b *Body) writeValues(code Code, values []int) {
	stride := 1 + code.extra
	if code.ending == withSentinel {
		values = append(values, 1)
	}
	for code.ending == afterLastClue && len(values) > 0 && values[len(values)-1] == None {
		values = values[:len(values)-1]
	}
	for len(values) > 0 {
		var word string
		places := leadingBlanks(values, stride*len(code.gaps)) / stride
		if places > 0 {
			word = code.gaps[places-1 : places]
		} else if word, places = code.write(values); word == "" {
			b.Failf("this format cannot hold the clue %d", slices.Max(values[:stride]))
		}
		b.text, values = append(b.text, word...), values[min(places*stride, len(values)):]
	}
}

const base36 = digits + lower

// number reads a number of so many digits.
func (b *Body) number(base, length int) (n int) {
	for range length {
		n = n*base + b.letter(base36[:base], "a digit")
	}
	return n
}

// numeral writes n with so many digits, or not at all if it does not fit.
func numeral(n, base, length int) string {
	word := make([]byte, length)
	for i := length - 1; i >= 0 && n >= 0; i-- {
		word[i], n = base36[n%base], n/base
	}
	if n != 0 {
		return ""
	}
	return string(word)
}

// after puts a prefix on a word, unless the word is empty.
func after(prefix, word string) string {
	if word == "" {
		return ""
	}
	return prefix + word
}

// skip reads one of the letters if it comes next, and reports whether it did.
func (b *Body) skip(letters string) bool {
	if !b.at(letters) {
		return false
	}
	b.rest = b.rest.from(1)
	return true
}

// symbol returns the letter for a value that counts from 0, or nothing if there is none.
func symbol(letters string, value int) string {
	if value < 0 || value >= len(letters) {
		return ""
	}
	return letters[value : value+1]
}
