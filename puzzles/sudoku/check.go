package sudoku

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func check(in Instance, answer Grid) error {
	givens, side := in.Givens, in.Givens.Side()
	if len(answer) != len(givens) {
		return fmt.Errorf("the answer has %d cells, but the puzzle has %d", len(answer), len(givens))
	}
	if len(answer) == classicCells && in.rules == nil && solvesClassic((*[classicCells]uint8)(givens), (*[classicCells]uint8)(answer)) {
		return nil
	}
	for cell, digit := range answer {
		switch {
		case digit == 0:
			return fmt.Errorf("%s is empty", givens.cellName(cell))
		case int(digit) > side:
			return fmt.Errorf("%s is %d, but the digits end at %d", givens.cellName(cell), digit, side)
		case givens[cell] != 0 && givens[cell] != digit:
			return fmt.Errorf("%s is %d, but the given there is %d", givens.cellName(cell), digit, givens[cell])
		}
	}
	if fault := in.repeat(answer); fault != "" {
		return errors.New(fault)
	}
	if in.rules != nil {
		return in.rules.Check(answer)
	}
	return nil
}

// repeat names a digit that some house has twice in a grid, or is empty.
func (in Instance) repeat(g Grid) string {
	for kind, houses := range in.houses() {
		for number, cells := range houses {
			var seenAt [shape.MaxSide + 1]int // a cell, from 1
			for _, cell := range cells {
				digit := g[cell]
				if digit != 0 && seenAt[digit] != 0 {
					return fmt.Sprintf("%s %d has %d twice, at %s and %s",
						in.houseKind(kind), number+1, digit, g.cellName(seenAt[digit]-1), g.cellName(cell))
				}
				seenAt[digit] = cell + 1
			}
		}
	}
	return ""
}

func cause(in Instance) string { return in.repeat(in.Givens) }

// digitSets has the set of just each digit, and the empty set for other bytes.
var digitSets = [256]uint64{1: 1, 2: 2, 3: 4, 4: 8, 5: 16, 6: 32, 7: 64, 8: 128, 9: 256}

// solvesClassic is check's verdict on a 9×9 grid, without the reason. Every
// answer of a batch passes through it, so it works on many cells to a word.
func solvesClassic(givens, answer *[classicCells]uint8) bool {
	// A word holds three sets of digits, 16 bits apart: those of one box's columns.
	const allDigits, threeSets = 0x1ff, 1 | 1<<16 | 1<<32
	union := func(word uint64) uint64 { return (word | word>>16 | word>>32) & allDigits }
	complete := uint64(allDigits)
	var left, middle, right uint64
	for band := range 3 {
		var l, m, r uint64
		for row := range 3 {
			d := (*[9]uint8)(answer[27*band+9*row:])
			a := digitSets[d[0]] | digitSets[d[1]]<<16 | digitSets[d[2]]<<32
			b := digitSets[d[3]] | digitSets[d[4]]<<16 | digitSets[d[5]]<<32
			c := digitSets[d[6]] | digitSets[d[7]]<<16 | digitSets[d[8]]<<32
			complete &= union(a | b | c)
			l, m, r = l|a, m|b, r|c
		}
		complete &= union(l) & union(m) & union(r)
		left, middle, right = left|l, middle|m, right|r
	}
	return complete == allDigits && left&middle&right == allDigits*threeSets && keepsGivens(givens, answer)
}

// keepsGivens compares eight cells at a time. No byte may be over 9.
func keepsGivens(givens, answer *[classicCells]uint8) bool {
	var clashes uint64
	for at := 0; at < classicCells; at += 8 {
		from := min(at, classicCells-8)
		given, got := binary.LittleEndian.Uint64(givens[from:]), binary.LittleEndian.Uint64(answer[from:])
		clashes |= (given + 0x0f*eachByte) & ((given ^ got) + 0x0f*eachByte) // bit 4 of a byte tells that it was not 0
	}
	return clashes&(0x10*eachByte) == 0
}
