package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

var litsMaker = &grid.Maker{Most: 20, Draft: func(d *grid.Draft) {
	l := &litsDraft{d, nil, make(map[grid.Place]*litsRoom)}
	if !d.First() {
		l.keepRooms()
	}
	for range 12 + d.Width + d.Height {
		for _, seed := range grid.Shuffled(d.Rand, l.free()) {
			l.tryTetromino(seed)
		}
	}
	for range 4 {
		for _, cell := range grid.Shuffled(d.Rand, l.free()) {
			l.tryToAnnex(cell)
		}
	}
	var rooms [][]grid.Place
	for _, room := range l.rooms {
		rooms = append(rooms, room.cells)
	}
	d.Spread(rooms)
}}

type litsDraft struct {
	*grid.Draft
	rooms  []*litsRoom
	roomAt map[grid.Place]*litsRoom
}

type litsRoom struct {
	cells []grid.Place // those of its tetromino first
	shape int
}

func (l *litsDraft) free() []grid.Place {
	return slices.DeleteFunc(l.Cells(), func(p grid.Place) bool { return l.roomAt[p] != nil })
}

func (l *litsDraft) addRoom(cells []grid.Place) {
	room := &litsRoom{cells, shapeIn(l.Marks, cells)}
	l.rooms = append(l.rooms, room)
	for _, cell := range cells {
		l.roomAt[cell] = room
	}
}

// keepRooms takes up some of the rooms that are in doubt, and cuts the other loose ones back to their tetrominoes.
func (l *litsDraft) keepRooms() {
	for _, cells := range l.Rooms() {
		slices.SortStableFunc(cells, func(p, q grid.Place) int { return l.Value(q) - l.Value(p) })
		switch {
		case !slices.ContainsFunc(cells, l.Loose):
			l.addRoom(cells)
		case slices.ContainsFunc(cells, l.Doubted) && l.Chance(0.3):
			l.SetAll(grid.Unshaded, cells...)
		default:
			l.addRoom(cells[:4])
		}
	}
}

// tryTetromino starts a room with a random tetromino, if that fits beside the others.
func (l *litsDraft) tryTetromino(seed grid.Place) {
	if shaded, _ := l.Count(grid.Shaded, seed.Neighbours()...); l.roomAt[seed] != nil || shaded == 0 && len(l.roomAt) > 0 {
		return
	}
	cells := l.Blob(seed, func(cells []grid.Place, next grid.Place) bool { return len(cells) < 4 && l.roomAt[next] == nil })
	l.SetAll(grid.Shaded, cells...)
	if len(cells) < 4 || !l.fits(cells) {
		l.SetAll(grid.Unshaded, cells...)
		return
	}
	l.addRoom(cells)
}

// fits reports whether a shaded tetromino makes no pool, and touches none of its shape.
func (l *litsDraft) fits(cells []grid.Place) bool {
	shape := shapeIn(l.Marks, cells)
	alike := func(p grid.Place) bool {
		return l.Is(p, grid.Shaded) && !slices.Contains(cells, p) && l.roomAt[p].shape == shape
	}
	return !slices.ContainsFunc(cells, func(p grid.Place) bool {
		return poolsAt(l.Draft, p) > 0 || slices.ContainsFunc(p.Neighbours(), alike)
	})
}

// tryToAnnex gives a free cell to a room beside it whose tetromino could not move there.
func (l *litsDraft) tryToAnnex(cell grid.Place) {
	for _, next := range grid.Shuffled(l.Rand, cell.Neighbours()) {
		if room := l.roomAt[next]; room != nil && l.roomAt[cell] == nil {
			l.SetAll(grid.Unshaded, room.cells[:4]...)
			if !l.couldShade(room, []grid.Place{cell}) {
				room.cells, l.roomAt[cell] = append(room.cells, cell), room
			}
			l.SetAll(grid.Shaded, room.cells[:4]...)
		}
	}
}

// couldShade reports whether a room's cells complete some others to a tetromino that keeps the rules.
func (l *litsDraft) couldShade(room *litsRoom, cells []grid.Place) bool {
	if len(cells) == 4 {
		l.SetAll(grid.Shaded, cells...)
		defer l.SetAll(grid.Unshaded, cells...)
		return l.fits(cells) && isConnected(l.Draft, grid.Shaded)
	}
	return slices.ContainsFunc(room.cells, func(next grid.Place) bool {
		beside := slices.ContainsFunc(cells, func(p grid.Place) bool { return p.Distance(next) == 1 })
		return beside && !slices.Contains(cells, next) && l.couldShade(room, append(cells, next))
	})
}
