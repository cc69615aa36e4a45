package benchmarks

import (
	"context"
	"fmt"
	"math/big"
	"os/exec"
	"slices"
	"strconv"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/queens"
)

// onPath returns a search for a program, which gives "" if it is missing.
func onPath(name string) func(context.Context) string {
	return func(context.Context) string {
		path, err := exec.LookPath(name)
		if err != nil {
			return ""
		}
		return path
	}
}

// specialist returns the peer that runs the program of that name on one puzzle.
func specialist(name, puzzle string, calls func(measure.Job) []measure.Call) measure.Peer {
	return peer(name, []string{puzzle}, onPath(name), calls)
}

// peer returns one that makes calls, for some puzzles, to the program that find comes upon.
func peer(name string, puzzles []string, find func(context.Context) string, calls func(measure.Job) []measure.Call) measure.Peer {
	return measure.Peer{Name: name, Puzzles: puzzles, Find: func(ctx context.Context) func(measure.Job) []measure.Call {
		program := find(ctx)
		if program == "" {
			return nil
		}
		return func(job measure.Job) []measure.Call {
			if !slices.Contains(puzzles, job.Kind.About().Name) {
				return nil
			}
			return each(calls(job), func(call measure.Call) measure.Call {
				call.Program = program
				return call
			})
		}
	}}
}

// oneEach returns a call for each instance, or none if one of them does not suit.
func oneEach[I, A any](p *cluesat.Puzzle[I, A], job measure.Job, callFor func(I) (measure.Call, bool)) (calls []measure.Call) {
	for _, instance := range job.Instances {
		in, err := p.ParseString(instance.String())
		if err != nil {
			return nil
		}
		call, suits := callFor(in)
		if !suits {
			return nil
		}
		calls = append(calls, call)
	}
	return calls
}

// kluevQueens has its board's size compiled in, so each build is named for it.
func kluevQueens() measure.Peer {
	const name, largest = "kluev-queens", 27
	return measure.Peer{Name: name, Puzzles: []string{queens.Puzzle.Name}, Find: func(ctx context.Context) func(measure.Job) []measure.Call {
		builds := make(map[queens.Instance]string)
		for n := 1; n <= largest; n++ {
			if program := onPath(name + "-" + strconv.Itoa(n))(ctx); program != "" {
				builds[queens.Instance{Width: n, Height: n, Queens: n}] = program
			}
		}
		if len(builds) == 0 {
			return nil
		}
		return func(job measure.Job) []measure.Call {
			if job.Kind.About().Name != queens.Puzzle.Name || job.Question != measure.Count {
				return nil
			}
			return oneEach(queens.Puzzle, job, func(in queens.Instance) (measure.Call, bool) {
				const threads = "1"
				return measure.Call{Program: builds[in], Args: []string{threads}, Read: readKluev}, builds[in] != ""
			})
		}
	}}
}

func readKluev(out measure.Output) ([]measure.Reply, error) {
	reply := measure.Reply{Found: new(big.Int)}
	if _, err := fmt.Sscanf(out.Stdout, "Result: %d", reply.Found); err != nil {
		return nil, errNoVerdict
	}
	return []measure.Reply{reply}, nil
}
