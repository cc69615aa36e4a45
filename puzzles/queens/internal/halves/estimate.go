package halves

import "math"

// An Estimate is the rough price of a count, good to a small factor.
type Estimate struct {
	Placements float64
	Steps      float64 // each takes about a nanosecond with vector kernels
	Bytes      float64 // for each worker
}

// Estimate returns the price of counting all placements on b, which may have any number of rows.
func (b Board) Estimate() Estimate {
	const (
		stepsPerSplit     = 1000
		stepsPerPlacement = 3
		bytesPerPlacement = 100 // with the partial placements that lead to it
	)
	images := 2.0
	if b.westColumns() == b.eastColumns() {
		images = 4
	}
	if b.Queens > 2*MaxRows {
		return Estimate{math.Inf(1), math.Inf(1), math.Inf(1)}
	}
	e := Estimate{Placements: choose(b.Rows, b.Queens) * b.listLength(b.Columns, b.Queens)}
	for inWest := range b.westQueens() {
		inEast := b.Queens - inWest
		west, east := b.listLength(b.westColumns(), inWest), b.listLength(b.eastColumns(), inEast)
		splits := b.splitCount(inWest) / images
		listing := stepsPerPlacement*(west+east) + float64(b.Columns)*(west+east)/float64(b.Queens+1)
		e.Steps += splits * (stepsPerSplit + listing + west*east/blockSize)
		e.Bytes = max(e.Bytes, bytesPerPlacement*(west+east))
	}
	return e
}

// listLength estimates the placements of queens on as many given rows, as if
// each pair of them shared a diagonal independently of the other pairs.
func (b Board) listLength(columns, queens int) float64 {
	rooks := choose(columns, queens) * math.Gamma(float64(queens+1))
	if queens < 2 {
		return rooks
	}
	diagonalPairs := 0.0
	for d := 1; d < min(columns, b.Rows); d++ {
		diagonalPairs += 2 * float64(columns-d) * float64(b.Rows-d)
	}
	clash := diagonalPairs / (2 * choose(columns, 2) * choose(b.Rows, 2))
	return rooks * math.Pow(1-clash, choose(queens, 2))
}

func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(max(n-i, 0)) / float64(i+1)
	}
	return ways
}
