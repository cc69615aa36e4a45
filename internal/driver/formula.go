package driver

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// The largest formulas that are built, in literals. A memory limit lowers them;
// see [budget.Ceiling].
const (
	maxSolvedLiterals   = 40_000_000
	maxExportedLiterals = 200_000_000
)

// About how many bytes a literal takes at most.
const (
	solvedLiteralBytes   = 100
	exportedLiteralBytes = 12
)

// literalsPerValue take as much memory as a value of an exported answer, with its part of the map.
const literalsPerValue = 8

// literalsThatFit returns most, or as many as the memory limit leaves room for.
func literalsThatFit(most, bytesEach int) int { return budget.Ceiling(most*bytesEach) / bytesEach }

func (j *Job) encodings() encode.Encodings {
	e := j.Encodings.Or(j.Defaults)
	e.MaxLiterals = cmp.Or(j.allowance.literals, literalsThatFit(maxSolvedLiterals, solvedLiteralBytes))
	return e
}

// build runs the model, and confines it to a share of the answers.
func (j *Job) build(ctx context.Context, s encode.Settings, share Share) (encode.Built, error) {
	defer j.timeEncoding(time.Now())
	s.Encodings, s.Keep = j.encodings(), j.Keep
	s.MaxLiterals = s.Encodings.MaxLiterals
	s.Expected = j.Size()
	if s.Expected > s.MaxLiterals {
		return encode.Built{}, fmt.Errorf("%w: the formula would take about %d literals, and the limit is %d",
			sat.ErrMemory, s.Expected, s.MaxLiterals)
	}
	switch {
	case j.Share.Whole():
	case j.Cost == nil && s.Shortcut == encode.ForCounting:
		s.Shortcut = encode.ForCountingShare
	default:
		s.Shortcut = encode.NoShortcut
	}
	return encode.Build(ctx, s, func(b *encode.Builder) {
		j.Model(b)
		if !share.Whole() {
			j.postShare(b)
		}
	})
}

func (j *Job) timeEncoding(start time.Time) { j.Stats.Encoding += time.Since(start) }

// buildOptimal returns the formula whose models are just the job's answers: the
// optimal ones, in its share. If it had to find one of them, it returns that too.
func (j *Job) buildOptimal(ctx context.Context, s encode.Settings, backend sat.Backend) (encode.Built, sat.Model, error) {
	built, err := j.build(ctx, s, j.Share)
	if err != nil || len(built.Objectives) == 0 {
		return built, nil, err
	}
	// The optimum is that of all the answers. A share only adds variables, so
	// the objectives read the same in both formulas.
	whole := built
	if !j.Share.Whole() {
		if whole, err = j.build(ctx, s, Share{}); err != nil {
			return built, nil, err
		}
	}
	best, err := j.minimize(ctx, backend, whole)
	if best == nil {
		built.Objectives = nil
		return built, nil, err
	}
	*j.optimum = make([]int, len(built.Objectives))
	for rank, objective := range built.Objectives {
		(*j.optimum)[rank] = objective.Value(best)
	}
	built.FixObjectives(best)
	if !j.Share.Whole() {
		best = nil
	}
	return built, best, nil
}
