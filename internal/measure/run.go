package measure

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/sat"
)

// A Plan says what to measure, and how.
type Plan struct {
	Tasks      []Task
	Contenders []Contender
	Seed       uint64

	// Cap is the longest that one run may take, by the wall clock.
	Cap time.Duration

	// Runs is how often to time each contender on a task. One that has failed, or
	// whose runs add up to the cap, is not run again.
	Runs int

	// CPUTime takes user and system time for the result, which suits a busy machine.
	CPUTime bool

	// Progress, if set, is told of each run: how many tasks are done, and what starts.
	Progress func(done int, doing string)
}

// Run carries out the plan. Even with an error, it returns what it has measured.
func (p Plan) Run(ctx context.Context) (*Report, error) {
	report := &Report{
		Machine: strings.TrimSpace(fmt.Sprintf("%s %s/%s", processorName(), runtime.GOOS, runtime.GOARCH)),
		Seed:    p.Seed, Runs: p.Runs, Cap: p.Cap.Seconds(), Clock: "wall",
	}
	if p.CPUTime {
		report.Clock = "CPU"
	}
	for _, c := range p.Contenders {
		report.Contenders = append(report.Contenders, Entrant{Name: c.Name, Ours: c.Ours})
	}
	if p.Runs <= 0 || p.Cap <= 0 {
		return report, cluesat.Usagef("a plan needs at least one run, and a cap")
	}
	if p.Progress == nil {
		p.Progress = func(int, string) {}
	}
	for done, task := range p.Tasks {
		row, err := p.measure(ctx, task, func(who string) { p.Progress(done, task.Title()+": "+who) })
		if len(row.Results) > 0 {
			report.Rows = append(report.Rows, row)
		}
		if err != nil {
			return report, err
		}
	}
	report.Complete = true
	return report, nil
}

// measure takes the contenders in turns, so that a slow spell hits them all.
func (p Plan) measure(ctx context.Context, task Task, announce func(who string)) (Row, error) {
	row := Row{Puzzle: task.Kind.About().Name, Name: task.Name, Size: task.Size, Group: task.Group, Question: task.Question}
	announce("making the instances")
	instances, err := task.Instances(ctx, p.Seed)
	if err != nil {
		return row, fmt.Errorf("%s: %w", task.Title(), err)
	}
	row.Instances = max(len(instances), task.Order.Number)
	judge := &referee{Job: Job{task, instances, p.Seed, p.Cap}}
	results := make([]Result, len(p.Contenders))
	for round := range p.Runs {
		for i, c := range p.Contenders {
			if !c.Takes(task.Question) || round > 0 && !results[i].worthRepeating(p.Cap) || ctx.Err() != nil {
				continue
			}
			announce(c.Name)
			calls, _ := unlessStopped(ctx, func() ([]Call, error) { return c.Calls(judge.Job), nil })
			if len(calls) > 0 {
				results[i].Contender = c.Name
				p.runOnce(ctx, judge, calls, &results[i])
			}
		}
	}
	for _, result := range results {
		if result.Status != "" {
			row.Results = append(row.Results, result)
		}
	}
	return row, ctx.Err()
}

// runOnce adds one run to a result, unless it is interrupted.
func (p Plan) runOnce(ctx context.Context, judge *referee, calls []Call, result *Result) {
	lowerMemoryFloor()
	replies, used, err := runAll(ctx, calls, p.Cap)
	floor := memoryFloor()
	if err == nil {
		err = judge.judge(ctx, replies)
	}
	if status := statusOf(err); status == Solved || status.capped() {
		result.Cost = judge.cost(ctx, replies)
	}
	if ctx.Err() != nil {
		return
	}
	if used.memory > result.Memory {
		result.Memory, result.MemoryIsBound = used.memory, used.memory <= floor
	}
	result.Status = statusOf(err)
	if err != nil {
		result.Times, result.Cause = nil, err.Error()
		return
	}
	result.Variables, result.Clauses, result.MeanGrade = replies[0].Variables, replies[0].Clauses, meanGrade(replies)
	if p.CPUTime {
		used.wall = used.cpu
	}
	result.Times = append(result.Times, max(used.wall, time.Microsecond).Seconds())
}

// meanGrade leaves out the instances that have no grade, and is 0 if all lack one.
func meanGrade(replies []Reply) float64 {
	sum, graded := 0, 0
	for _, reply := range replies {
		sum, graded = sum+reply.Grade, graded+min(reply.Grade, 1)
	}
	return float64(sum) / float64(max(graded, 1))
}

func statusOf(err error) Status {
	switch {
	case err == nil:
		return Solved
	case errors.Is(err, errCapped):
		return TimedOut
	case errors.Is(err, sat.ErrGaveUp):
		return GaveUp
	case errors.Is(err, cluesat.ErrWrong):
		return Wrong
	case errors.Is(err, errNoReference):
		return Unchecked
	default:
		return Failed
	}
}
