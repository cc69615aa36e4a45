package grid

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

// A setter makes one puzzle. It drafts again just where something is wrong, as in
// Moser and Tardos's resampling (2010), so that a large board takes few more rounds
// than a small one.
type setter struct {
	ctx    context.Context
	puzzle *cluesat.Puzzle[*Board, *Marks]
	rand   *rand.Rand
	blank  *Board
	levels levels
	effort int
}

// Effort is counted in drafts, not in time, so that a seed always gives the same.
const (
	mostEffort  = 1200
	gradeEffort = 4
	patience    = 40 // drafts without a gain, before starting afresh
)

// A review is what is wrong with a draft.
type review struct {
	doubts  [][]Place // each to be drafted again somewhere
	trouble int       // less is nearer to a puzzle
}

func (s *setter) set() (*Board, error) {
	var (
		kept  *Draft
		last  review
		least int
		idle  int
	)
	for ; s.effort < mostEffort && s.ctx.Err() == nil; s.effort++ {
		if idle++; idle > patience {
			kept, last, idle = nil, review{}, 0
		}
		d, err := s.draft(kept, last.doubts)
		if err != nil {
			return nil, err
		}
		if d == nil {
			continue
		}
		puzzle, r, err := s.review(d)
		switch {
		case puzzle != nil || err != nil:
			return puzzle, err
		case r.doubts == nil:
			idle = patience
		case kept == nil || r.trouble < least:
			kept, last, least, idle = d, r, r.trouble, 0
		case float64(r.trouble) <= float64(last.trouble)*(1+s.rand.ExpFloat64()/4):
			kept, last = d, r
		}
	}
	if s.ctx.Err() != nil {
		return nil, s.ctx.Err()
	}
	return nil, s.refusal()
}

func (s *setter) refusal() error {
	what := fmt.Sprintf("%dx%d %s", s.blank.Width, s.blank.Height, s.puzzle.Name)
	if s.levels.least == s.levels.most {
		return cluesat.Usagef("no %v %s was found; try another size or difficulty", s.levels.aim, what)
	}
	return cluesat.Usagef("no %s with just one answer was found; try another size", what)
}

// review returns the puzzle that a draft gives, or else what is wrong with it. If
// there are no doubts either, the draft is past mending.
func (s *setter) review(d *Draft) (*Board, review, error) {
	switch r, err := d.rivals(); {
	case err != nil || r.doubts != nil:
		r.trouble += len(d.spots)
		return nil, r, err
	}
	b := d.Board
	game, level, stuck, err := s.grade(b)
	if err == nil && level <= s.levels.most && b.Genre.Maker.Spare != nil {
		if b, err = s.thin(b, game, max(level, s.levels.aim)); err == nil {
			game, level, _, err = s.grade(b)
		}
		stuck = nil
	}
	switch {
	case err != nil || len(game.Answers) != 1:
		return nil, review{}, err
	case level < s.levels.least:
		return nil, review{[][]Place{b.Cells()}, len(d.spots)}, nil
	case level <= s.levels.most:
		return b, review{}, nil
	case stuck == nil:
		return nil, review{}, nil
	}
	return nil, review{[][]Place{stuck}, len(stuck)}, nil
}

// grade returns a board's level, or Expert and the places that are left if it is too hard.
func (s *setter) grade(b *Board) (game *play.Game, level play.Level, stuck []Place, err error) {
	s.effort += gradeEffort
	if game, err = s.puzzle.Bind(b).Game(s.ctx, cluesat.Options{Jobs: 1}); err != nil {
		return nil, 0, nil, err
	}
	marks, level, err := game.Reach(s.ctx, s.levels.most)
	spots := b.Start().spots
	for i, mark := range marks {
		if mark == play.Undecided {
			stuck = append(stuck, spots[game.Spots[i].Index+1])
		}
	}
	return game, level, stuck, err
}

// thin returns the board less the clues that it can do without.
func (s *setter) thin(full *Board, game *play.Game, ceiling play.Level) (*Board, error) {
	s.effort += gradeEffort
	var batches [][]Clue
	var names [][]string
	for _, kind := range full.Genre.Maker.Spare {
		for _, c := range Shuffled(s.rand, full.Clues(kind)) {
			batch := []Clue{c}
			if mirror := full.mirror(c.At); full.Genre.Maker.Symmetric && !kind.Stays && mirror != c.At {
				if full.index(mirror) < full.index(c.At) {
					continue
				}
				batch = append(batch, full.ClueAt(mirror))
			}
			batches, names = append(batches, batch), append(names, []string{full.Name(c), full.Name(batch[len(batch)-1])})
		}
	}
	gone, err := game.Thin(s.ctx, names, ceiling)
	if err != nil {
		return nil, err
	}
	b := full.clone()
	for i, batch := range batches {
		for _, c := range batch {
			switch {
			case !gone[i]:
			case b.KindOf(c).Stays:
				b.Put(Clue{c.At, slices.Repeat([]int{Unknown}, len(c.Numbers)), c.Sign})
			default:
				b.Erase(c.At)
			}
		}
	}
	return b, nil
}
