package conformance_test

import (
	"testing"

	"github.com/cluesat/cluesat/puzzlekit/conformance"
	"github.com/cluesat/cluesat/puzzles/phone"
)

// The suite needs a *testing.T, so this example of its use is a test.
func TestExample(t *testing.T) {
	conformance.Suite{Samples: 10}.Run(t, phone.Puzzle)
}
