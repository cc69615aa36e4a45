package grid

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

// A grading is how a board plays.
type grading struct {
	*play.Game
	level play.Level // Expert stands for any that is too hard
	stuck []Place    // what is then left undecided
}

func (s *setter) game(b *Board) (*play.Game, error) {
	return s.puzzle.Bind(b).Game(s.ctx, cluesat.Options{Jobs: 1})
}

func (s *setter) grade(b *Board, literals int) (g grading, err error) {
	if g.Game, err = s.game(b); err != nil {
		return g, err
	}
	var marks play.Marks
	marks, g.level, err = g.Reach(s.ctx, s.level)
	s.effort += 3*literals + g.Work()
	spots := b.Start().spots
	for i, mark := range marks {
		if mark == play.Undecided {
			g.stuck = append(g.stuck, spots[g.Spots[i].Index+1])
		}
	}
	return g, err
}

// thin returns the board less the clues that a player of the level can do without.
func (s *setter) thin(d *Draft, g grading) (*Board, error) {
	full, game := d.Board, g.Game
	batches := s.spareBatches(full)
	names := make([][]string, len(batches))
	for i, batch := range batches {
		for _, c := range batch {
			names[i] = append(names[i], full.Name(c))
		}
	}
	// The place of a given that goes is one more for the player to decide.
	if board := full.playFrom(full.blank(false)); len(board.Spots) > len(game.Spots) {
		game = &play.Game{Board: board, Answers: []play.Marks{board.Solved(d.Marks)}, Build: g.Build, Backend: g.Backend}
	}
	ceiling := s.level
	if !s.strict {
		ceiling = max(g.level, play.Medium)
	}
	gone, err := game.Thin(s.ctx, names, ceiling)
	s.effort += 3*d.literals + game.Work()
	if err != nil {
		return nil, err
	}
	b := full.clone()
	for i, batch := range batches {
		for _, c := range batch {
			switch k := b.kindOf(c); {
			case !gone[i]:
			case k.Stays:
				b.Put(k.unnumbered(c.At, c.Sign))
			default:
				b.erase(c.At)
			}
		}
	}
	return b, nil
}

// spareBatches returns the clues that may go, each with the one that symmetry ties to it.
func (s *setter) spareBatches(b *Board) (batches [][]Clue) {
	maker := b.Genre.Maker
	for _, c := range Shuffled(s.rand, b.Clues(maker.Spare...)) {
		switch mirror := b.mirror(c.At); {
		case !maker.Symmetric || b.kindOf(c).Stays || mirror == c.At:
			batches = append(batches, []Clue{c})
		case b.index(c.At) < b.index(mirror):
			batches = append(batches, []Clue{c, b.ClueAt(mirror)})
		}
	}
	if maker.Worth != nil {
		worth := func(batch []Clue) float64 { return maker.Worth(b, batch[0]) + maker.Worth(b, batch[len(batch)-1]) }
		slices.SortStableFunc(batches, func(x, y []Clue) int { return cmp.Compare(worth(x), worth(y)) })
	}
	return batches
}
