package assign

// Ties describe all the best matchings. By complementary slackness, those are the
// ones that use only pairs without slack, and every row and column with a price.
type Ties struct {
	Rows, Columns Side
}

// A Side is the rows or the columns.
type Side struct {
	Links  [][]int // those on the other side that each may be paired with
	Needed []bool  // whether it has to be paired
	Gone   []bool  // set by the caller, for those whose fate it has decided

	needed []int
	mate   []int // while testing: on the other side, plus 1
	seen   []int // while testing: the last round that came here
	round  int
}

// Ties returns the description of all the matchings that are as good as o.
func (o *Optimum) Ties() *Ties {
	t := &Ties{newSide(o.RowPrices), newSide(o.ColumnPrices)}
	for row, gains := range o.gains {
		for column, gain := range gains {
			if gain > 0 && o.slack(row, column) == 0 {
				t.Rows.Links[row] = append(t.Rows.Links[row], column)
				t.Columns.Links[column] = append(t.Columns.Links[column], row)
			}
		}
	}
	return t
}

func newSide(prices []int) Side {
	n := len(prices)
	s := Side{Links: make([][]int, n), Needed: make([]bool, n), Gone: make([]bool, n), mate: make([]int, n), seen: make([]int, n)}
	for i, price := range prices {
		s.Needed[i] = price > 0
		if s.Needed[i] {
			s.needed = append(s.needed, i)
		}
	}
	return s
}

// Completable reports whether the rows and columns that are not gone have a
// matching that takes in all the needed ones. By the theorem of Mendelsohn and
// Dulmage, it is enough to have one for each side.
func (t *Ties) Completable() bool {
	return t.Rows.fitsInto(&t.Columns) && t.Columns.fitsInto(&t.Rows)
}

func (s *Side) fitsInto(other *Side) bool {
	clear(other.mate)
	for _, i := range s.needed {
		s.round++
		if !s.Gone[i] && !s.place(i, other) {
			return false
		}
	}
	return true
}

// place finds i a mate, if need be by moving others on.
func (s *Side) place(i int, other *Side) bool {
	s.seen[i] = s.round
	for _, j := range s.Links[i] {
		if !other.Gone[j] && other.mate[j] == 0 {
			other.mate[j] = i + 1
			return true
		}
	}
	for _, j := range s.Links[i] {
		if rival := other.mate[j] - 1; rival != None && s.seen[rival] != s.round && s.place(rival, other) {
			other.mate[j] = i + 1
			return true
		}
	}
	return false
}
