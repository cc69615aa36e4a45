package setter

import (
	"math/rand/v2"
	"slices"
)

// Cages cuts a complete grid into cages that repeat no digit, in a pattern that a
// half turn keeps. Each aims at one of the sizes, and a cell that is left over joins
// a neighbour if it can.
func Cages(grid []uint8, side int, sizes []int, random *rand.Rand) [][]int {
	c := cutter{grid: grid, partition: partition{side, make([]int, len(grid))}, largest: min(slices.Max(sizes)+1, side-1)}
	for cell := range grid {
		c.partOf[cell] = cell
	}
	isLone := func(cell int) bool { return len(c.part(cell)) == 1 }
	for _, cell := range random.Perm(len(grid)) {
		if !isLone(cell) {
			continue
		}
		for size := sizes[random.IntN(len(sizes))]; len(c.part(cell)) < size; {
			if !c.grow(cell, random, isLone) {
				break
			}
		}
	}
	for cell := range grid {
		for size := 2; size < c.largest && isLone(cell); size++ {
			c.grow(cell, random, func(other int) bool { return len(c.part(other)) == size })
		}
	}
	var cages [][]int
	for cell := range grid {
		if cage := c.part(cell); cage[0] == cell {
			cages = append(cages, cage)
		}
	}
	return cages
}

type cutter struct {
	partition
	grid    []uint8
	largest int
}

// grow joins a cell's cage to one next to it that suits, and reports whether it could.
func (c *cutter) grow(cell int, random *rand.Rand, suits func(other int) bool) bool {
	border := c.border(cell)
	for _, i := range random.Perm(len(border)) {
		if !suits(border[i]) {
			continue
		}
		before := slices.Clone(c.partOf)
		c.join(cell, border[i])
		c.join(c.opposite(cell), c.opposite(border[i]))
		if c.isCage(c.part(cell)) && c.isCage(c.part(c.opposite(cell))) {
			return true
		}
		c.partOf = before
	}
	return false
}

func (c *cutter) join(a, b int) {
	for _, cell := range c.part(b) {
		c.partOf[cell] = c.partOf[a]
	}
}

func (c *cutter) isCage(cells []int) bool {
	var seen uint64
	for _, cell := range cells {
		if seen>>c.grid[cell]&1 != 0 {
			return false
		}
		seen |= 1 << c.grid[cell]
	}
	return len(cells) <= c.largest
}
