package link

import (
	"slices"
	"strconv"
	"strings"
)

// splitFlags returns each flag: a letter and, in a game ID, the number after it.
// A game ID's difficulty, d and one more character, only steered its generator.
func (a Address) splitFlags() (flags []part) {
	for rest := a.flags; rest.text != ""; {
		number, after := rest.from(1).span(digits + ".")
		if a.Tatham && rest.text[0] == 'd' {
			rest = rest.from(min(2, len(rest.text)))
			continue
		}
		flags, rest = append(flags, part{rest.text[:1] + number.text, rest.offset}), after
	}
	return flags
}

// take removes the flag with that letter from those to be read.
func (b *Body) take(letter byte) (flag part, found bool) {
	i := slices.IndexFunc(b.flags, func(flag part) bool { return flag.text[0] == letter })
	if i < 0 {
		return flag, false
	}
	flag = b.flags[i]
	b.flags = slices.Delete(b.flags, i, i+1)
	return flag, true
}

// Flag is a letter that is among the flags if on is set.
func (b *Body) Flag(letter byte, on *bool) {
	if b.reading {
		_, *on = b.take(letter)
	} else if *on {
		b.letters = append(b.letters, letter)
	}
}

// Option is a flag with a number, as in m2. Reading leaves n alone if there is none.
func (b *Body) Option(letter byte, n *int) {
	if !b.reading {
		b.letters = strconv.AppendInt(append(b.letters, letter), int64(*n), 10)
	} else if flag, found := b.take(letter); found {
		*n = decimal(flag.from(1))
	}
}

// Only is an Option that must have the given number, and is otherwise refused for that cause.
func (b *Body) Only(letter byte, n int, cause string) {
	if !b.reading {
		b.Option(letter, &n)
	} else if flag, found := b.take(letter); found && decimal(flag.from(1)) != n {
		panic(flag.errorf("%s", cause))
	}
}

// Ignore passes over flags that leave the rules alone: those that change how a
// puzzle looks, or that steered its generator.
func (b *Body) Ignore(letters string) {
	b.flags = slices.DeleteFunc(b.flags, func(flag part) bool { return strings.IndexByte(letters, flag.text[0]) >= 0 })
}

// Square says that the board is square, and that a game ID gives its side once.
func (b *Body) Square() {
	if b.Width != b.Height {
		b.Failf("the board must be square, not %d by %d", b.Width, b.Height)
	}
	b.square = true
}
