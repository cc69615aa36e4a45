package link

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Body is the flags and the contents of an address, being read or written. Its
// methods take pointers, which they fill when reading and follow when writing.
// The first fault ends the work, so none of them returns an error.
type Body struct {
	Width, Height int

	reading, square bool
	blank           bool   // the address has no body, which is how puzz.link gives an empty board
	rest            part   // not yet read
	flags           []part // not yet read
	text, letters   []byte // the body and the flags, as far as they are written
}

// Read calls layout to read a's body. Anything that it leaves unread, a flag
// included, is an error. Errors are of type [*Error].
func (a Address) Read(layout func(*Body)) error {
	b := &Body{Width: a.Width, Height: a.Height, reading: true, rest: a.body, flags: a.splitFlags()}
	b.blank = !a.Tatham && a.body.text == ""
	return catch(func() {
		layout(b)
		if len(b.flags) > 0 {
			panic(b.flags[0].errorf("the option %q is not known for this genre, and may change its rules", b.flags[0].text))
		}
		if b.rest.text != "" {
			b.Failf("the board is full before this: is its size right?")
		}
	})
}

// Write returns the address of a's game and size, with the body that layout writes.
// It fails if the puzzle holds something that the format cannot.
func (a Address) Write(layout func(*Body)) (string, error) {
	b := &Body{Width: a.Width, Height: a.Height}
	if err := catch(func() { layout(b) }); err != nil {
		return "", err
	}
	switch {
	case a.Tatham && b.square:
		return fmt.Sprintf("%d%s:%s", b.Width, b.letters, b.text), nil
	case a.Tatham:
		return fmt.Sprintf("%dx%d%s:%s", b.Width, b.Height, b.letters, b.text), nil
	case len(b.letters) > 0:
		b.letters = append(b.letters, '/')
	}
	return fmt.Sprintf("https://puzz.link/p?%s/%s%d/%d/%s", a.Game, b.letters, b.Width, b.Height, b.text), nil
}

func catch(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}

// Failf ends the work with an error at the place that has been reached. It does not return.
func (b *Body) Failf(format string, args ...any) { panic(b.rest.errorf(format, args...)) }

// Reading reports whether the body is being read, not written.
func (b *Body) Reading() bool { return b.reading }

// More reports whether an optional last part is there: in the text when reading,
// and otherwise as wanted says.
func (b *Body) More(wanted bool) bool {
	if b.reading {
		return b.rest.text != ""
	}
	return wanted
}

// Literal is text that must come next.
func (b *Body) Literal(text string) {
	present := true
	b.Maybe(text, &present)
	if !present && !b.blank {
		b.unexpected(strconv.Quote(text))
	}
}

// Maybe is text that comes next if present is set.
func (b *Body) Maybe(text string, present *bool) {
	if b.reading {
		*present = strings.HasPrefix(b.rest.text, text)
	}
	switch {
	case *present && b.reading:
		b.rest = b.rest.from(len(text))
	case *present:
		b.text = append(b.text, text...)
	}
}

// OneOf is one of the letters, given by its index.
func (b *Body) OneOf(letters string, index *int) {
	if b.reading {
		*index = b.letter(letters, "one of "+strconv.Quote(letters))
	} else {
		b.text = append(b.text, letters[*index])
	}
}

// Number is a decimal number.
func (b *Body) Number(n *int) {
	if !b.reading {
		b.text = strconv.AppendInt(b.text, int64(*n), 10)
		return
	}
	number, rest := b.rest.span(digits)
	if number.text == "" {
		b.unexpected("a number")
	}
	*n, b.rest = decimal(number), rest
}

func decimal(number part) int {
	n, err := strconv.ParseInt(number.text, 10, 32)
	if err != nil {
		panic(number.errorf("a number below 2^31 should be here"))
	}
	return int(n)
}

// List is n decimal numbers with a separator between them. One that is left out is [None].
func (b *Body) List(separator string, n int, numbers *[]int) {
	if b.reading {
		*numbers = blanks(n)
	}
	for i := range n {
		if i > 0 {
			b.Literal(separator)
		}
		if b.at(digits) || (*numbers)[i] != None {
			b.Number(&(*numbers)[i])
		}
	}
}

// at reports whether one of the letters comes next.
func (b *Body) at(letters string) bool {
	return b.rest.text != "" && strings.IndexByte(letters, b.rest.text[0]) >= 0
}

// letter reads one of the letters, and returns its index.
func (b *Body) letter(letters, wanted string) int {
	if !b.at(letters) {
		b.unexpected(wanted)
	}
	index := strings.IndexByte(letters, b.rest.text[0])
	b.rest = b.rest.from(1)
	return index
}

func (b *Body) unexpected(wanted string) {
	if b.rest.text == "" {
		b.Failf("it ends where %s should follow: was it cut short?", wanted)
	}
	found, _ := utf8.DecodeRuneInString(b.rest.text)
	b.Failf("%q stands where %s should", found, wanted)
}
