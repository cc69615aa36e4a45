package date

import (
	"context"
	"iter"

	"github.com/cluesat/cluesat"
)

// native turns the calendar's pages, a year's worth at most.
func native(_ context.Context, from Date, _ cluesat.Work) iter.Seq2[Date, error] {
	return func(yield func(Date, error) bool) {
		d := from
		for !beautiful(d) {
			d = d.plus(1)
		}
		yield(d, nil)
	}
}
