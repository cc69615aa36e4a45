package measure

import (
	"math"
	"slices"
)

// A Score sums up one contender over the tasks that it took part in.
type Score struct {
	Contender string `json:"contender"`
	Tasks     int    `json:"tasks"`
	Solved    int    `json:"solved"`
	TimeOuts  int    `json:"timeOuts"`
	Failures  int    `json:"failures"` // wrong, failed or unchecked

	// PAR2 is the mean time, with twice the cap for each task that it did not solve.
	PAR2 float64 `json:"par2"`
}

// Scores returns one for each contender that took part in a task.
func (r *Report) Scores() (scores []Score) {
	for _, c := range r.Contenders {
		score, solved := Score{Contender: c.Name}, r.solvedTimes(c.Name)
		for _, row := range r.Rows {
			if result, ok := row.result(c.Name); ok {
				score.Tasks++
				if result.Status.capped() {
					score.TimeOuts++
				}
			}
		}
		if score.Tasks == 0 {
			continue
		}
		score.Solved = len(solved)
		score.Failures = score.Tasks - score.Solved - score.TimeOuts
		total := 2 * r.Cap * float64(score.Tasks-score.Solved)
		for _, t := range solved {
			total += t
		}
		score.PAR2 = total / float64(score.Tasks)
		scores = append(scores, score)
	}
	return scores
}

// solvedTimes returns a contender's medians, the least first.
func (r *Report) solvedTimes(contender string) (times []float64) {
	for _, row := range r.Rows {
		if result, _ := row.result(contender); result.Status == Solved {
			times = append(times, result.Median())
		}
	}
	slices.Sort(times)
	return times
}

// A Ratio says how many times as fast as another contender one of ours is, as the
// geometric mean over the tasks of a group that both took part in. A time-out
// counts as the cap, and a task where either has failed is left out.
type Ratio struct {
	Group     string  `json:"group"`
	Contender string  `json:"contender"`
	Against   string  `json:"against"`
	Tasks     int     `json:"tasks"`
	Speedup   float64 `json:"speedup"`
}

// Besides the tasks' own groups there is one of them all, and one of those where
// either contender takes several times as long as on its quickest, which is
// mostly its start.
const (
	everyTask      = "all tasks"
	solvingDecides = "where solving decides"
	startsWorth    = 3
)

// Ratios compares each of our contenders with every other, in each group.
func (r *Report) Ratios() (ratios []Ratio) {
	for _, group := range r.groups() {
		for _, other := range r.Contenders {
			for _, ours := range r.Contenders {
				if !ours.Ours || ours == other {
					continue
				}
				if ratio := r.ratio(group, ours.Name, other.Name); ratio.Tasks > 0 {
					ratios = append(ratios, ratio)
				}
			}
		}
	}
	return ratios
}

// groups leaves out one that is the same as all the tasks.
func (r *Report) groups() []string {
	groups := []string{everyTask, solvingDecides}
	for _, row := range r.Rows {
		isOther := func(other Row) bool { return other.Group != row.Group }
		if row.Group != "" && !slices.Contains(groups, row.Group) && slices.ContainsFunc(r.Rows, isOther) {
			groups = append(groups, row.Group)
		}
	}
	return groups
}

func (r *Report) ratio(group, ours, other string) Ratio {
	ratio, logs := Ratio{Group: group, Contender: ours, Against: other}, 0.0
	myStart, theirStart := r.quickest(ours), r.quickest(other)
	for _, row := range r.Rows {
		mine, theirs := r.charge(row, ours), r.charge(row, other)
		belongs := group == everyTask || group == row.Group
		if group == solvingDecides {
			belongs = mine >= startsWorth*myStart || theirs >= startsWorth*theirStart
		}
		if mine > 0 && theirs > 0 && belongs {
			ratio.Tasks++
			logs += math.Log(theirs / mine)
		}
	}
	ratio.Speedup = math.Exp(logs / float64(max(ratio.Tasks, 1)))
	return ratio
}

func (r *Report) quickest(contender string) float64 {
	return append(r.solvedTimes(contender), r.Cap)[0]
}

// charge returns the time that a contender counts with in a ratio, or 0 for none.
func (r *Report) charge(row Row, contender string) float64 {
	result, _ := row.result(contender)
	if result.Status.capped() {
		return r.Cap
	}
	return result.Median()
}
