package link

// A side lies between two neighbouring cells, which are numbered in reading order.
type side struct{ cell, next int }

// upright returns the sides between each cell and the one to its right, in reading order.
func (b *Body) upright() (sides []side) {
	for cell := range b.Width * b.Height {
		if (cell+1)%b.Width != 0 {
			sides = append(sides, side{cell, cell + 1})
		}
	}
	return sides
}

// level returns the sides between each cell and the one below it, in reading order.
func (b *Body) level() (sides []side) {
	for cell := range b.Width * (b.Height - 1) {
		sides = append(sides, side{cell, cell + b.Width})
	}
	return sides
}

// Walls is puzz.link's borders: for each cell, 1 if there is a wall to its right,
// or below it, and otherwise None.
func (b *Body) Walls(right, below *[]int) {
	b.walls(b.upright(), right)
	b.walls(b.level(), below)
}

func (b *Body) walls(sides []side, byCell *[]int) {
	if b.reading {
		*byCell = blanks(b.Width * b.Height)
	}
	walls := make([]int, len(sides))
	for i, s := range sides {
		walls[i] = (*byCell)[s.cell]
	}
	b.Values(Bits, len(sides), &walls)
	for i, s := range sides {
		(*byCell)[s.cell] = walls[i]
	}
}

// Cages is the block structure of Tatham's keen and solo, as the room of each cell.
// Rooms are numbered from 0 in reading order. A wall that ends inside one is refused.
func (b *Body) Cages(roomOf *[]int) {
	sides := b.upright()
	for column := range b.Width {
		for cell := column; cell < b.Width*(b.Height-1); cell += b.Width {
			sides = append(sides, side{cell, cell + b.Width})
		}
	}
	start, walls := b.rest, blanks(len(sides))
	for i, s := range sides {
		if !b.reading && (*roomOf)[s.cell] != (*roomOf)[s.next] {
			walls[i] = 1
		}
	}
	b.Values(Marks, len(sides), &walls)
	if !b.reading {
		return
	}
	open := make([][]int, b.Width*b.Height) // the neighbours that no wall parts a cell from
	for i, s := range sides {
		if walls[i] == None {
			open[s.cell], open[s.next] = append(open[s.cell], s.next), append(open[s.next], s.cell)
		}
	}
	*roomOf = components(open)
	for i, s := range sides {
		if walls[i] != None && (*roomOf)[s.cell] == (*roomOf)[s.next] {
			panic(start.errorf("the wall beside r%dc%d has the same room on both sides", s.cell/b.Width+1, s.cell%b.Width+1))
		}
	}
}

// components numbers the connected parts of a graph, in the order of their first nodes.
func components(neighbours [][]int) []int {
	of, count := blanks(len(neighbours)), 0
	for first := range of {
		if of[first] != None {
			continue
		}
		for stack := []int{first}; len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if of[node] == None {
				of[node], stack = count, append(stack, neighbours[node]...)
			}
		}
		count++
	}
	return of
}
