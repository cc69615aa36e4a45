package battleship

import (
	"fmt"
	"slices"
)

// cause names a plain reason why there is no placement.
func cause(in Instance) string {
	if why := crowding(in); why != "" {
		return why + lengthsAdvice(in.Fleet)
	}
	if i := slices.IndexFunc(in.Misses, in.isHit); i >= 0 {
		return fmt.Sprintf("%v is both a miss and a hit", in.Misses[i])
	}
	var sunk [maxSize + 1]int
	for _, s := range in.Sunk {
		sunk[s.Length]++
		if sunk[s.Length] > in.ships(s.Length) {
			return fmt.Sprintf("the sunk ship %v is one too many of length %d: the fleet has %d", s, s.Length, in.ships(s.Length))
		}
	}
	return ""
}

// crowding says why the fleet would not fit even with no shots.
func crowding(in Instance) string {
	for i, ships := range in.Fleet {
		if length := i + 1; ships > 0 && length > max(in.Size, in.rows()) {
			return fmt.Sprintf("a ship of length %d is longer than the board", length)
		}
	}
	cells, windows, blocks := in.demands()
	if in.Touching {
		if cells > in.area() {
			return fmt.Sprintf("the fleet takes %d cells and the board has %d", cells, in.area())
		}
		return ""
	}
	if room := (in.Size + 1) * (in.rows() + 1); windows > room {
		return fmt.Sprintf("with half a cell of water around each ship, the fleet takes %d cells and the board has %d", windows, room)
	}
	if room := (in.Size + 1) / 2 * ((in.rows() + 1) / 2); blocks > room {
		return fmt.Sprintf("the board divides into %d blocks of 2×2 cells, no two ships can share one, and the fleet needs %d", room, blocks)
	}
	return ""
}

// demands returns how many cells the fleet covers, how many 2×2 windows it meets,
// and how many of those at least in any tiling of the board.
func (in Instance) demands() (cells, windows, blocks int) {
	for i, ships := range in.Fleet {
		length := i + 1
		cells, windows, blocks = cells+ships*length, windows+ships*2*(length+1), blocks+ships*((length+1)/2)
	}
	return cells, windows, blocks
}

// lengthsAdvice is for a fleet that reads like the lengths of its ships, such as 5 4 3 3 2.
func lengthsAdvice(fleet []int) string {
	if len(fleet) < 2 || slices.Min(fleet) < 2 || slices.Max(fleet) > len(fleet) {
		return ""
	}
	return fmt.Sprintf(" (the fleet counts the ships of each length; if these are their lengths, write %s)", spaced(fleetOf(fleet)))
}
