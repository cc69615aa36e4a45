package battleship

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A visitor takes a placement, which it must not keep, and says whether to go on.
type visitor func([]packing.Berth) bool

// A backtracker places the ships from the longest to the shortest, and those of
// one length in order of their berths, so that it finds each placement once. It
// keeps a bit for each cell, and tries a whole row of berths at a time.
type backtracker struct {
	meter  *budget.Meter
	visit  visitor
	rows   int
	margin packing.Margin
	bows   [packing.MaxSide]lanes // where a ship of each length may start
	fleet  packing.Fleet          // still to place
	placed []packing.Berth
}

// lanes has two words for each row: for horizontal ships, then vertical ones.
type lanes [2 * packing.MaxSide]uint32

// backtrack visits each placement of p, after the ships already placed, and
// reports whether it reached the end. It covers the hits first.
func backtrack(m *budget.Meter, p *packing.Problem, placed []packing.Berth, visit visitor) bool {
	if p.Hits != (packing.Region{}) {
		for _, ship := range coversOfTightestHit(p) {
			if !m.Spend(2*len(p.Berths)) || !backtrack(m, p.After(ship), append(placed, ship), visit) {
				return false
			}
		}
		return true
	}
	t := backtracker{meter: m, visit: visit, margin: p.Margin, fleet: p.Fleet, placed: placed}
	for _, b := range p.Berths {
		lane := 2 * b.Row
		if b.Vertical {
			lane++
		}
		t.bows[b.Length][lane] |= 1 << b.Col
		t.rows = int(b.Row) + 1
	}
	return t.place(maxSize, 0, 0, new(packing.Region))
}

// coversOfTightestHit returns the berths over the hit that has the fewest, longest first.
func coversOfTightestHit(p *packing.Problem) (fewest []packing.Berth) {
	var covers [packing.Cells][]packing.Berth
	for _, b := range p.Berths {
		for row, col := range b.Hull() {
			if p.Hits.Has(row, col) {
				covers[packing.Cell(row, col)] = append(covers[packing.Cell(row, col)], b)
			}
		}
	}
	var choices [][]packing.Berth
	for row, col := range p.Hits.Cells() {
		choices = append(choices, covers[packing.Cell(row, col)])
	}
	fewest = slices.MinFunc(choices, func(a, b []packing.Berth) int { return len(a) - len(b) })
	slices.SortStableFunc(fewest, func(a, b packing.Berth) int { return int(b.Length) - int(a.Length) })
	return fewest
}

// place puts the next ship, of at most the given length, clear of the blocked
// cells. If it has that very length, it starts from the given lane and column.
func (t *backtracker) place(length, lane, column int, blocked *packing.Region) bool {
	for ; t.fleet[length] == 0; length, lane, column = length-1, 0, 0 {
		if length == 0 {
			return t.meter.Spend(10*len(t.placed)) && t.visit(t.placed)
		}
	}
	if !t.meter.Spend(10 + 2*t.rows) {
		return false
	}
	t.fleet[length]--
	for ; lane < 2*t.rows; lane, column = lane+1, 0 {
		for bows := t.clearBows(length, lane, blocked) >> column << column; bows != 0; bows &= bows - 1 {
			bow := bits.TrailingZeros32(bows)
			ship := packing.Berth{Row: uint8(lane / 2), Col: uint8(bow), Length: uint8(length), Vertical: lane%2 == 1, Margin: t.margin}
			next := withHalo(*blocked, ship)
			t.placed = append(t.placed, ship)
			if !t.place(length, lane, bow+1, &next) {
				return false
			}
			t.placed = t.placed[:len(t.placed)-1]
		}
	}
	t.fleet[length]++
	return true
}

// clearBows returns the columns of a lane from which a ship meets no blocked cell.
func (t *backtracker) clearBows(length, lane int, blocked *packing.Region) uint32 {
	row, bows := lane/2, t.bows[length][lane]
	for i := 0; i < length && bows != 0; i++ {
		if lane%2 == 1 {
			bows &^= blocked[row+i]
		} else {
			bows &^= blocked[row] >> i
		}
	}
	return bows
}

// withHalo adds a ship and its margin on all sides to the blocked ones.
func withHalo(blocked packing.Region, ship packing.Berth) packing.Region {
	margin := int(ship.Margin)
	columns := uint32(1)<<ship.Right() - 1<<max(int(ship.Col)-margin, 0)
	for row := max(int(ship.Row)-margin, 0); row < ship.Bottom(); row++ {
		blocked[row] |= columns
	}
	return blocked
}
