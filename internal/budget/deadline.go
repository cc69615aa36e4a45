package budget

import (
	"context"
	"runtime"
	"time"
)

// Punctual returns a context like ctx whose Err notices the deadline even in
// WebAssembly, where no timer fires while a goroutine is busy.
func Punctual(ctx context.Context) context.Context {
	if runtime.GOARCH != "wasm" {
		return ctx
	}
	if deadline, ok := ctx.Deadline(); ok {
		return punctual{ctx, deadline}
	}
	return ctx
}

type punctual struct {
	context.Context
	deadline time.Time
}

func (p punctual) Err() error {
	if time.Now().After(p.deadline) {
		<-p.Done() // waiting lets the timer fire, so that every other user of the context knows too
	}
	return p.Context.Err()
}
