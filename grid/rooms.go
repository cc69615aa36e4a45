package grid

// Wall reports whether an edge is printed as a wall between rooms.
func (b *Board) Wall(edge Place) bool { return b.walls[b.index(edge)] }

// SetWall puts a wall on the edge between two cells, or takes it away.
func (b *Board) SetWall(edge Place, wall bool) { b.walls[b.index(edge)] = wall && b.Inside(edge) }

// SetRooms puts walls just between the cells whose labels differ. The labels are in reading order.
func (b *Board) SetRooms(labels []int) {
	for _, edge := range b.Links() {
		p, q := edge.Cells()
		b.SetWall(edge, labels[b.Ordinal(p)] != labels[b.Ordinal(q)])
	}
}

// Room returns the cells that no wall parts from a cell, which comes first.
func (b *Board) Room(cell Place) []Place {
	room, seen := []Place{cell}, map[Place]bool{cell: true}
	for i := 0; i < len(room); i++ {
		for _, d := range Directions {
			if next := room[i].Step(d); b.Has(next) && !b.Wall(room[i].Side(d)) && !seen[next] {
				room, seen[next] = append(room, next), true
			}
		}
	}
	return room
}

// Rooms returns the cells of each room. Rooms and cells are in reading order.
func (b *Board) Rooms() [][]Place {
	var rooms [][]Place
	numbers := b.RoomNumbers()
	for i, cell := range b.Cells() {
		if numbers[i] == len(rooms) {
			rooms = append(rooms, nil)
		}
		rooms[numbers[i]] = append(rooms[numbers[i]], cell)
	}
	return rooms
}

// RoomNumbers returns, for each cell in reading order, where its room comes in [Board.Rooms].
func (b *Board) RoomNumbers() []int { return b.partition(b.Wall) }

// partition numbers the parts that walls cut the board into, and returns each cell's.
func (b *Board) partition(wall func(edge Place) bool) []int {
	numbers, parts := make([]int, b.Width*b.Height), 0
	f := flood{Board: b}
	f.restart()
	for _, cell := range b.Cells() {
		if f.Flooded(cell) {
			continue
		}
		for _, p := range f.spread(func(from, to Place) bool { return !wall(Between(from, to)) }, cell) {
			numbers[b.Ordinal(p)] = parts
		}
		parts++
	}
	return numbers
}

// EachRoom returns a rule that makes a demand of each room, which is then a clue.
func EachRoom(name string, demand func(b *Board, room []Place) Constraint) Rule {
	return Each(name, (*Board).Rooms, func(b *Board, room []Place) Constraint {
		return demand(b, room).Of("the room at " + room[0].String())
	})
}
