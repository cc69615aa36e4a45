package play

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Forced returns the marks that all answers share, and for each spot its true
// candidates: the values that some answer gives it, in order. Both are nil if
// there is no answer.
func (g *Game) Forced(ctx context.Context) (shared Marks, candidates [][]int, err error) {
	switch {
	case len(g.Answers) == 0:
		return nil, nil, nil
	case len(g.Answers) > 1 && g.Candidates != nil:
		candidates, err = g.Candidates(ctx)
	default:
		candidates, err = g.backbone(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	shared = g.Blank()
	for spot, numbers := range candidates {
		slices.Sort(numbers)
		if len(numbers) == 1 {
			shared[spot] = numbers[0]
		}
	}
	return shared, candidates, nil
}

// backbone asks for an answer with a choice that none so far has had, until there is none.
func (g *Game) backbone(ctx context.Context) ([][]int, error) {
	seen := make([][]int, len(g.Spots))
	note := func(answer Marks) {
		for spot, number := range answer {
			if !slices.Contains(seen[spot], number) {
				seen[spot] = append(seen[spot], number)
			}
		}
	}
	for _, answer := range g.Answers {
		note(answer)
	}
	if len(g.Answers) == 1 {
		return seen, nil
	}
	f, err := g.load(ctx, &g.plain, encode.NoGuards)
	if err != nil {
		return nil, err
	}
	defer f.Prefer()
	for {
		var unseen []sat.Lit
		for i, spot := range g.Spots {
			for _, value := range spot.Values {
				if !slices.Contains(seen[i], value.Number) {
					unseen = append(unseen, f.literals[choice{i, value.Number}])
				}
			}
		}
		asking := f.NewVar()
		f.Prefer(unseen...)
		f.Add(append(unseen, -asking)...)
		answer, err := g.solve(ctx, asking)
		f.Add(-asking)
		if answer == nil || err != nil {
			return seen, err
		}
		note(answer)
	}
}
