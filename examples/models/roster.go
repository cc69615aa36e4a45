// Package models states three problems from working life. The programs beside it
// solve them, and "cluesat bench" times them.
package models

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// The shifts of a day.
const (
	Off = iota
	Early
	Late
	Night
)

// A Ward is some nurses to be rostered for some days, starting on a Monday.
type Ward struct {
	Nurses, Days int
	Cover        [4]int // by shift: the fewest nurses on it each day
	Wishes       []Wish
}

// A Wish is for a shift on a day, and costs Weight if it is not granted.
type Wish struct{ Nurse, Day, Shift, Weight int }

// NewWard makes up a ward in which about one day in three has a wish.
func NewWard(nurses, days int) Ward {
	w := Ward{Nurses: nurses, Days: days, Cover: [4]int{0, 8 * nurses / 30, 7 * nurses / 30, 4 * nurses / 30}}
	for nurse := range nurses {
		for day := range days {
			switch h := (nurse*7919 + day*104729 + nurse*day*31) % 97; {
			case h < 20:
				w.Wishes = append(w.Wishes, Wish{nurse, day, Off, 1 + h%9})
			case h < 35:
				w.Wishes = append(w.Wishes, Wish{nurse, day, Early + h%3, 1 + h%4})
			}
		}
	}
	return w
}

// Model names the answer "shift", which has each nurse's days in turn.
func (w Ward) Model(b *encode.Builder) {
	shifts := make([][]encode.Int, w.Nurses)
	for nurse := range shifts {
		shifts[nurse] = b.Ints(w.Days, Off, Night)
		b.Answer("shift", shifts[nurse]...)
		w.fairTo(b, shifts[nurse])
	}
	for day := range w.Days {
		for shift, fewest := range w.Cover {
			var present sat.Sum
			for nurse := range shifts {
				present.Add(1, shifts[nurse][day].Is(shift))
			}
			b.AtLeast(present, fewest)
		}
	}
	for _, wish := range w.Wishes {
		b.Soft(wish.Weight, shifts[wish.Nurse][wish.Day].Is(wish.Shift))
	}
}

// fairTo posts the rules for one nurse.
func (w Ward) fairTo(b *encode.Builder, shifts []encode.Int) {
	var works, nights []sat.Lit
	for _, shift := range shifts {
		works, nights = append(works, -shift.Is(Off)), append(nights, shift.Is(Night))
	}
	b.Between(sat.Tally(works...), 4*w.Days/7, 5*w.Days/7)
	b.AtMost(sat.Tally(nights...), 3*w.Days/14)
	for day := range w.Days - 1 {
		// The next day's shift starts no earlier.
		for _, turn := range [][2]int{{Night, Early}, {Night, Late}, {Late, Early}} {
			b.Implies(shifts[day].Is(turn[0]), -shifts[day+1].Is(turn[1]))
		}
		if day+6 <= w.Days {
			b.AtMost(sat.Tally(works[day:day+6]...), 5)
		}
		if day%7 == 5 {
			b.Soft(5, b.Iff(works[day], works[day+1])) // a whole weekend, on or off
		}
		if day > 0 {
			b.Soft(3, works[day-1], -works[day], works[day+1]) // no lone day of work
		}
	}
}
