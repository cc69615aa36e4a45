package measure

import (
	"fmt"
	"slices"
	"time"

	"github.com/cluesat/cluesat"
)

// A Report is what a [Plan] has measured. Times are in seconds.
type Report struct {
	Machine  string  `json:"machine"`
	Seed     uint64  `json:"seed,string"`
	Runs     int     `json:"runs"`
	Cap      float64 `json:"cap"`
	Clock    string  `json:"clock"`
	Complete bool    `json:"complete"` // whether the plan ran to its end

	Contenders []Entrant `json:"contenders"`
	Missing    []string  `json:"missing,omitempty"` // peers that are not installed
	Rows       []Row     `json:"rows"`
}

// An Entrant is what a report keeps of a [Contender].
type Entrant struct {
	Name string `json:"name"`
	Ours bool   `json:"ours"`
}

// A Row is a task, and the results of those who took part in it.
type Row struct {
	Puzzle    string   `json:"puzzle"`
	Name      string   `json:"name"`
	Size      Size     `json:"size,omitempty"`
	Group     string   `json:"group,omitempty"`
	Question  Question `json:"question"`
	Instances int      `json:"instances"`
	Results   []Result `json:"results"`
}

func (row Row) result(contender string) (Result, bool) {
	for _, result := range row.Results {
		if result.Contender == contender {
			return result, true
		}
	}
	return Result{}, false
}

func (r *Report) tookPart(contender string) bool {
	return slices.ContainsFunc(r.Rows, func(row Row) bool {
		_, ok := row.result(contender)
		return ok
	})
}

// A Status is how a contender's last run on a task ended.
type Status string

// The statuses. Only Solved comes with times.
const (
	Solved    Status = "solved"
	TimedOut  Status = "time-out"
	GaveUp    Status = "gave up" // at a limit of its own, which counts as a time-out
	Wrong     Status = "wrong"
	Failed    Status = "failed"
	Unchecked Status = "unchecked" // it answered, but no reference could be had
)

func (s Status) capped() bool { return s == TimedOut || s == GaveUp }

// A Result is how one contender did on one task.
type Result struct {
	Contender string    `json:"contender"`
	Status    Status    `json:"status"`
	Cause     string    `json:"cause,omitempty"`
	Times     []float64 `json:"times,omitempty"`

	// Memory is the peak of its largest process, in bytes. MemoryIsBound says
	// that the true figure is at most that, being too small to tell.
	Memory        int64 `json:"memory,omitempty"`
	MemoryIsBound bool  `json:"memoryIsBound,omitempty"`

	Variables int `json:"variables,omitempty"`
	Clauses   int `json:"clauses,omitempty"`

	// Cost is that of the answer to a task of one instance. At the cap it is of the best so far.
	Cost []int `json:"cost,omitempty"`

	MeanGrade float64 `json:"meanGrade,omitempty"`
}

func (r Result) worthRepeating(limit time.Duration) bool {
	spent := 0.0
	for _, t := range r.Times {
		spent += t
	}
	return r.Status == Solved && spent < limit.Seconds()
}

// Median returns the middle time, or 0 if there is none.
func (r Result) Median() float64 {
	times := slices.Sorted(slices.Values(r.Times))
	if len(times) == 0 {
		return 0
	}
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}

// Spread returns the range of the times, as a part of their median.
func (r Result) Spread() float64 {
	if len(r.Times) == 0 {
		return 0
	}
	return (slices.Max(r.Times) - slices.Min(r.Times)) / r.Median()
}

// Err returns an error if a contender has failed, which wraps cluesat.ErrWrong if
// one gave a wrong answer.
func (r *Report) Err() error {
	statuses := make(map[Status]int)
	for _, row := range r.Rows {
		for _, result := range row.Results {
			statuses[result.Status]++
		}
	}
	switch {
	case statuses[Wrong] > 0:
		return fmt.Errorf("%w in %d of the results", cluesat.ErrWrong, statuses[Wrong])
	case statuses[Failed] > 0:
		return fmt.Errorf("a contender failed in %d of the results", statuses[Failed])
	}
	return nil
}
