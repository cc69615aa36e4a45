package puzzletest

import "context"

// A Fuse is a context that ends after so many looks at its error. It tests how
// work stops without a clock. It is for one goroutine.
type Fuse struct {
	context.Context
	Left int // looks; below 0, how many came after the end
}

// Err implements [context.Context].
func (f *Fuse) Err() error {
	f.Left--
	if f.Left < 0 {
		return context.Canceled
	}
	return nil
}
