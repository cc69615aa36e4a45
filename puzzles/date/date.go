// Package date finds the next date that reads as a palindrome or a repeat.
package date

import "github.com/cluesat/cluesat"

// The years that a search may start in. It may end in the year after.
const (
	firstYear = 1600
	lastYear  = 9999
)

// A Date is a day of the Gregorian calendar.
type Date struct{ Day, Month, Year int }

// Puzzle has for its answer the first beautiful date on or after a given one.
var Puzzle = &cluesat.Puzzle[Date, Date]{
	Info: cluesat.Info{
		Name:    "date",
		Summary: "find the next beautiful date",
		Layout:  cluesat.Layout{Style: cluesat.One},
		Help: cluesat.Help{
			Rules: "A date has up to eight spellings: day and month with or without a leading zero, and the year in full or as its " +
				"last two digits. It is beautiful if some spelling, without the dots, is a palindrome or two or more copies of one " +
				"string, as 07.02.2070 and 9.8.98 are. Find the first beautiful date on or after the given one.",
			Input: "`D M Y`, a real Gregorian date. `10.10.2010` and `2010-10-10` are read too. " +
				"`01/02/2010` is refused, since either number could be the month.",
			Output: "`D M Y`, with no leading zeros.",
			Limits: "The year is from 1600 to 9999. The answer may fall in 10000.",
			Encoding: "Integers for the day, month and year, tied to their digits and bound by the calendar. " +
				"Each spelling and pattern is a conjunction of equal digits, and one must hold. The year, month and day are minimised in turn.",
			Size:    "Not used.",
			Example: "23 2 2092\n",
		},
	},
	Parse:       parse,
	Spell:       spell,
	Format:      format,
	Check:       check,
	Model:       model,
	Read:        read,
	Validate:    validate,
	ParseAnswer: parseAnswer,
	Cost:        cost,
	Native:      native,
	Generate:    generate,
	Sample:      sample,
}
