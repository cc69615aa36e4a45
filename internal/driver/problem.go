// Package driver puts a puzzle's two solvers to work. It picks an engine, checks
// every answer, keeps to a share, and compares one route with the other.
package driver

import (
	"context"
	"math/big"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

// A Problem is a puzzle's functions, bound to one instance and with its types
// hidden, so that the driver is compiled once and not for each puzzle. Each field
// is documented on cluesat.Puzzle.
type Problem struct {
	Name                          string
	Verbatim, Sorted, NativeSorts bool
	Defaults                      encode.Encodings

	Validate func() error
	Format   func(answer any) string
	Check    func(answer any) error
	Model    func(*encode.Builder)
	Read     func(decode.Values) any
	Size     func() int
	Weights  func() sat.Weights
	Route    func() Engine
	Pivots   func() []Pivot

	// These are nil if the puzzle lacks them.
	Admit       func(context.Context) error
	ParseAnswer func(*puzzlekit.Scanner) (any, error)
	Cost        func(answer any) []int
	Images      func(answer any, take func(any) error) error
	Fact        func(name string, index, value int) string
	Only        func(kept []bool) *Problem
	Play        func() *play.Board
	Native      func(ctx context.Context, w Work, take func(any) error) error
	Total       func(context.Context, Work) (*big.Int, error)
}

// A Pivot is one of the values that decide an answer's share.
type Pivot struct {
	InAnswer func(answer any) int
	InModel  func(*encode.Builder) encode.Int
}
