package models

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/encode"
)

// A Shop is some jobs, each of which goes once through every machine in its own order.
type Shop [][]Operation

// An Operation takes a machine, numbered from 0, for a length of time.
type Operation struct{ Machine, Length int }

// Model names the answer "start", which has each job's operations in turn, and
// minimises the time at which the last ends.
func (s Shop) Model(b *encode.Builder) {
	horizon := 0
	for _, job := range s {
		for _, op := range job {
			horizon += op.Length
		}
	}
	makespan := b.Int(0, horizon)
	machines := make([][]encode.Interval, len(s[0]))
	for _, job := range s {
		ready := encode.Const(0)
		for _, op := range job {
			run := b.Interval(op.Length, 0, horizon)
			b.Answer("start", run.Start)
			b.LessEq(ready, run.Start)
			ready, machines[op.Machine] = run.End(), append(machines[op.Machine], run)
		}
		b.LessEq(ready, makespan)
	}
	for _, runs := range machines {
		b.NoOverlap(runs...)
	}
	b.Minimize(makespan.Sum())
}

// RandomShop makes up a shop, with lengths from 1 to 99.
func RandomShop(random *rand.Rand, jobs, machines int) Shop {
	s := make(Shop, jobs)
	for job := range s {
		for _, machine := range random.Perm(machines) {
			s[job] = append(s[job], Operation{machine, 1 + random.IntN(99)})
		}
	}
	return s
}

// ParseShop reads the form of the OR-Library: the numbers of jobs and machines,
// then each operation's machine and length. A # starts a comment.
func ParseShop(text string) (Shop, error) {
	var numbers []int
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for _, word := range strings.Fields(line) {
			n, err := strconv.ParseUint(word, 10, 30)
			if err != nil {
				return nil, err
			}
			numbers = append(numbers, int(n))
		}
	}
	if len(numbers) <= 2 || len(numbers) != 2+2*numbers[0]*numbers[1] {
		return nil, errors.New("expected the numbers of jobs and machines, then a machine and a length for each operation")
	}
	s, machines := make(Shop, numbers[0]), numbers[1]
	for i := range len(s) * machines {
		op := Operation{numbers[2+2*i], numbers[3+2*i]}
		if op.Machine >= machines {
			return nil, errors.New("machines are numbered from 0")
		}
		s[i/machines] = append(s[i/machines], op)
	}
	return s, nil
}
