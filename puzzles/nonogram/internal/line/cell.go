package line

import "math/bits"

// A Cell is the set of colours that one square may still have, a bit for each.
// Colour 0 is the background.
type Cell uint64

// Empty is a cell that is known to be in no run.
const Empty Cell = 1

// Only returns the cell that is known to have a colour.
func Only(colour uint8) Cell { return 1 << colour }

// Any returns the cell that may be empty or have any of so many colours.
func Any(colours int) Cell { return 2<<colours - 1 }

// Allows reports whether the cell may have a colour.
func (c Cell) Allows(colour uint8) bool { return c&Only(colour) != 0 }

// Known reports whether no choice is left.
func (c Cell) Known() bool { return c&(c-1) == 0 }

// Colour returns the colour of a known cell, or the lowest that another allows.
func (c Cell) Colour() uint8 { return uint8(bits.TrailingZeros64(uint64(c))) }
