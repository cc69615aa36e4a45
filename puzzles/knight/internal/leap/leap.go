// Package leap lists the knight's moves for the accelerators.
package leap

import "image"

// All are the steps from a square to its eight neighbours.
var All = [...]image.Point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
