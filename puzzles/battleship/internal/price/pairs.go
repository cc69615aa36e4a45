package price

import "github.com/cluesat/cluesat/puzzles/battleship/internal/packing"

// pairs holds a number for each pair of neighbouring cells, in lines. A berth
// is a run of pairs in one line: one cell above the other for a horizontal
// ship, side by side for a vertical one. With running sums along the lines, a
// berth of any length is priced with one subtraction and loaded with two
// additions. Without a margin, the second cell of each pair counts for nothing.
type pairs [2 * verticals]float64

const (
	// Line i+1 pairs row or column i with the next. The empty lines on either
	// side let every cell belong to two lines of each direction.
	lineLength = packing.MaxSide + 1
	verticals  = lineLength * lineLength // where the lines of vertical ships start
)

// firstPair returns where a berth's run starts. It is longer than the ship by the margin.
func firstPair(b packing.Berth) uint16 {
	if b.Vertical {
		return verticals + uint16(b.Col+1)*lineLength + uint16(b.Row)
	}
	return uint16(b.Row+1)*lineLength + uint16(b.Col)
}

// berthAt is the inverse of firstPair.
func berthAt(pair uint16, length int, margin packing.Margin) packing.Berth {
	line, along := uint8(pair%verticals/lineLength-1), uint8(pair%lineLength)
	if pair >= verticals {
		return packing.Berth{Row: along, Col: line, Length: uint8(length), Vertical: true, Margin: margin}
	}
	return packing.Berth{Row: line, Col: along, Length: uint8(length), Margin: margin}
}

// sumPrices gives each pair the price of the pairs before it in its line.
func (p *pairs) sumPrices(prices *Prices, margin packing.Margin) {
	second := float64(margin)
	for i := range packing.MaxSide - 1 {
		across, down := p[(i+1)*lineLength:], p[verticals+(i+1)*lineLength:]
		var a, d float64
		for j := range packing.MaxSide {
			a += prices[packing.Cell(i, j)] + second*prices[packing.Cell(i+1, j)]
			d += prices[packing.Cell(j, i)] + second*prices[packing.Cell(j, i+1)]
			across[j+1], down[j+1] = a, d
		}
	}
}

// accumulate turns the changes along each line into their running sums.
func (p *pairs) accumulate() {
	for start := 0; start < len(p); start += lineLength {
		line, sum := p[start:start+lineLength], 0.0
		for i, change := range line {
			sum += change
			line[i] = sum
		}
	}
}

// around sums the pairs that hold a cell.
func (p *pairs) around(cell int, margin packing.Margin) float64 {
	row, col := cell/packing.MaxSide, cell%packing.MaxSide
	across, down := row*lineLength+col, verticals+col*lineLength+row
	return p[across+lineLength] + p[down+lineLength] + float64(margin)*(p[across]+p[down])
}
