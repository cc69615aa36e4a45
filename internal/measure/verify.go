package measure

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A truth is the right reply to a question.
type truth struct {
	found *big.Int
	cost  []int // of an optimal answer
}

// A referee judges the replies to one job.
type referee struct {
	Job
	truths []truth // nil until they are first needed
	err    error   // why there are none
}

var errNoReference = errors.New("there is no reference to check this against")

// judge returns nil only if every reply is right, and wraps cluesat.ErrWrong if one is not.
func (r *referee) judge(ctx context.Context, replies []Reply) error {
	switch {
	case r.Question == Generate:
		return r.judgeMade(ctx, replies[0].Made)
	case r.Question == Export:
		return nil // it claims nothing
	case len(replies) != len(r.Instances):
		return fmt.Errorf("%w: %d replies to %d instances", cluesat.ErrWrong, len(replies), len(r.Instances))
	}
	for i, reply := range replies {
		err := r.judgeOne(ctx, i, reply)
		if err != nil && len(replies) > 1 {
			return fmt.Errorf("instance %d: %w", i+1, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// judgeMade returns nil only if a text holds as many puzzles as were ordered, each with one answer.
func (r *referee) judgeMade(ctx context.Context, text string) error {
	made := referee{Job: r.Job}
	made.Question = Unique
	var replies []Reply
	for record, err := range r.Kind.Instances(puzzlekit.NewScanner("output", strings.NewReader(text))) {
		if err != nil {
			return err
		}
		made.Instances = append(made.Instances, record.Value)
		replies = append(replies, Reply{Found: big.NewInt(1), Unshown: true})
	}
	if len(replies) != r.Order.Number {
		return fmt.Errorf("%w: it made %d puzzles, not %d", cluesat.ErrWrong, len(replies), r.Order.Number)
	}
	return made.judge(ctx, replies)
}

// cost returns that of the answer to a job of one instance, if it has one and keeps the rules.
func (r *referee) cost(ctx context.Context, replies []Reply) []int {
	if len(r.Instances) != 1 || len(replies) != 1 || !r.Kind.Abilities().Cost {
		return nil
	}
	cost, _ := worstCost(ctx, r.Instances[0], replies[0].Answers)
	return cost
}

func (r *referee) judgeOne(ctx context.Context, i int, reply Reply) error {
	if !r.showsEnough(reply) {
		return fmt.Errorf("%w: it claims %v answers, and shows %d", cluesat.ErrWrong, reply.Found, len(reply.Answers))
	}
	cost, err := worstCost(ctx, r.Instances[i], reply.Answers)
	if err != nil {
		return err
	}
	if limit := r.Question.Limit(); cost == nil && limit > 0 && len(reply.Answers) == limit && reply.Found.Cmp(big.NewInt(int64(limit))) == 0 {
		return nil // the answers are their own proof
	}
	if r.truths == nil && r.err == nil {
		r.truths, r.err = r.reference(ctx)
	}
	switch {
	case r.err != nil:
		return r.err
	case reply.Found.Cmp(r.truths[i].found) != 0:
		return fmt.Errorf("%w: it found %v answers, and the reference %v", cluesat.ErrWrong, reply.Found, r.truths[i].found)
	case cost != nil && !slices.Equal(cost, r.truths[i].cost):
		return fmt.Errorf("%w: its cost is %v, and the optimum is %v", cluesat.ErrWrong, cost, r.truths[i].cost)
	}
	return nil
}

func (r *referee) showsEnough(reply Reply) bool {
	if reply.Found == nil {
		return false
	}
	hidden := reply.Found.Cmp(big.NewInt(int64(len(reply.Answers))))
	mayHide := reply.Unshown || r.Question == Count || r.Question == Unique && reply.Found.Cmp(big.NewInt(1)) > 0
	return hidden == 0 || hidden > 0 && mayHide
}

// worstCost checks that the answers keep the rules and differ.
func worstCost(ctx context.Context, in cluesat.Instance, texts []string) (worst []int, err error) {
	seen := make(map[string]bool, len(texts))
	for _, text := range texts {
		answer, err := in.Accept(text)
		if errors.Is(err, errors.ErrUnsupported) {
			// Only our own engines solve such a puzzle, and they check before they print.
			answer, err = cluesat.Answer{Text: text}, nil
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		if seen[answer.Text] {
			return nil, fmt.Errorf("%w: it gives one answer twice", cluesat.ErrWrong)
		}
		seen[answer.Text] = true
		if cost := in.Cost(&answer); slices.Compare(cost, worst) > 0 {
			worst = cost
		}
	}
	return worst, nil
}

// reference solves the job in this process, by whichever route ends in time.
func (r *referee) reference(ctx context.Context) ([]truth, error) {
	const patience = 4 // caps
	engines := []cluesat.Engine{cluesat.Native, cluesat.Gophersat}
	if r.Kind.About().Family != "" {
		slices.Reverse(engines) // the genres' backtracker is for small boards
	}
	for _, engine := range engines {
		limited, cancel := context.WithTimeout(ctx, patience*r.Cap)
		truths, err := r.solveAll(limited, engine)
		cancel()
		if err == nil {
			return truths, nil
		}
	}
	return nil, errNoReference
}

func (r *referee) solveAll(ctx context.Context, engine cluesat.Engine) ([]truth, error) {
	options := cluesat.Options{Engine: engine, Limit: r.Question.Limit()}
	truths := make([]truth, len(r.Instances))
	for i, in := range r.Instances {
		var err error
		if truths[i], err = solve(ctx, in, options); err != nil {
			return nil, err
		}
	}
	return truths, nil
}

func solve(ctx context.Context, in cluesat.Instance, options cluesat.Options) (t truth, err error) {
	listing, found := options, int64(0)
	listing.Limit = max(options.Limit, 1)
	for answer, err := range in.Answers(ctx, listing) {
		if err != nil {
			return t, err
		}
		found, t.cost = found+1, in.Cost(&answer)
	}
	t.found = big.NewInt(found)
	if options.Limit == 0 && found > 0 {
		t.found, err = in.Count(ctx, options)
	}
	return t, err
}
