package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A Step decides one spot.
type Step struct {
	Spot, Value int

	// Reason is a sentence that says why, and names the spot and its value.
	Reason string

	// Because are the parts of the picture that the reason rests on.
	Because []draw.Area

	Level Level
}

// A Level says how hard a step is to see.
type Level int

// The levels. A puzzle is as hard as the hardest step that it needs.
const (
	Beginner Level = iota // one clue or rule decides the spot at a glance
	Easy                  // a few direct deductions, or another value fails at once
	Medium                // another value soon leads to a contradiction
	Hard                  // the contradiction is far off
	Expert                // several cases must be tried
)

var levelNames = [...]string{"beginner", "easy", "medium", "hard", "expert"}

func (l Level) String() string { return levelNames[l] }

// ParseLevel returns the level of that name.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames[:], strings.ToLower(name)); i >= 0 {
		return Level(i), nil
	}
	return 0, fmt.Errorf("the difficulty %q is none of %s", name, strings.Join(levelNames[:], ", "))
}
