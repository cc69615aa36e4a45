package grid

import (
	"fmt"
	"slices"
	"strings"
)

// An Option varies a genre's rules from board to board. It is typed on a line
// above the grid, as its name and then its numbers. A name alone stands for 1.
type Option struct {
	Name        string // one lower-case word
	Usage       string // what follows "N is", such as "how many stars each line has"
	Usual       int    // its value where it is not given
	Least, Most int
	List        bool // whether it takes any number of numbers
}

// Of returns the option's value on a board.
func (o Option) Of(b *Board) int {
	if values := o.All(b); len(values) > 0 {
		return values[0]
	}
	return o.Usual
}

// All returns the numbers that a board gives for the option.
func (o Option) All(b *Board) []int { return b.options[o.Name] }

// Set gives the option's numbers on a board.
func (o Option) Set(b *Board, values ...int) {
	if !o.List && slices.Equal(values, []int{o.Usual}) {
		values = nil
	}
	b.options[o.Name] = values
}

func (o Option) admit(values []int) error {
	if len(values) > 1 && !o.List {
		return fmt.Errorf("%s takes one number", o.Name)
	}
	for _, v := range values {
		if v < o.Least || v > o.Most {
			return fmt.Errorf("%s is %d, but must be from %d to %d", o.Name, v, o.Least, o.Most)
		}
	}
	return nil
}

// optionLines returns the options that are given, as they are typed.
func (b *Board) optionLines() (lines []string) {
	for _, o := range b.Genre.Options {
		if values := o.All(b); len(values) > 0 {
			lines = append(lines, o.Name+" "+strings.Trim(fmt.Sprint(values), "[]"))
		}
	}
	return lines
}
