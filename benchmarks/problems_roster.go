package benchmarks

import (
	"fmt"
	"slices"
	"strings"

	examples "github.com/cluesat/cluesat/examples/models"
	"github.com/cluesat/cluesat/puzzlekit"
)

func roster() problem[examples.Ward] {
	return problem[examples.Ward]{
		name: "roster", list: "shift", parse: parseWard, cost: rosterCost,
		length: func(w examples.Ward) int { return w.Nurses * w.Days },
		spell:  func(w examples.Ward) string { return fmt.Sprint(w.Nurses, w.Days) },
	}
}

func parseWard(text string) (examples.Ward, error) {
	const most = 1000
	size, err := signedNumbers(puzzlekit.Span{Text: text}.Blanking("\r\n"))
	if err != nil || len(size) != 2 || slices.Min(size) < 1 || slices.Max(size) > most {
		return examples.Ward{}, fmt.Errorf("expected the numbers of nurses and days, each from 1 to %d", most)
	}
	return examples.NewWard(size[0], size[1]), nil
}

func rosterCost(w examples.Ward, shifts []int) (cost int, err error) {
	if slices.Min(shifts) < examples.Off || slices.Max(shifts) > examples.Night {
		return 0, fmt.Errorf("shifts are numbered from %d to %d", examples.Off, examples.Night)
	}
	present := zeros(w.Days, len(w.Cover))
	for nurse := range w.Nurses {
		var days []byte
		for day, shift := range shifts[nurse*w.Days:][:w.Days] {
			present[day][shift]++
			days = append(days, ".ELN"[shift])
		}
		own, fair := nurseCost(string(days))
		if !fair {
			return 0, fmt.Errorf("%s is unfair to nurse %d", days, nurse+1)
		}
		cost += own
	}
	for day := range present {
		for shift, fewest := range w.Cover {
			if present[day][shift] < fewest {
				return 0, fmt.Errorf("shift %d of day %d is short of nurses", shift, day+1)
			}
		}
	}
	for _, wish := range w.Wishes {
		if shifts[wish.Nurse*w.Days+wish.Day] != wish.Shift {
			cost += wish.Weight
		}
	}
	return cost, nil
}

// nurseCost judges one nurse's days, each of which is E, L, N or a dot.
func nurseCost(days string) (cost int, fair bool) {
	work := strings.NewReplacer("E", "w", "L", "w", "N", "w").Replace(days)
	for day := 1; day < len(days)-1; day++ {
		if work[day-1:day+2] == ".w." {
			cost += 3
		}
		if day%7 == 5 && work[day] != work[day+1] {
			cost += 5
		}
	}
	worked := strings.Count(work, "w")
	rested := !strings.Contains(work, "wwwwww") && !slices.ContainsFunc([]string{"NE", "NL", "LE"}, func(turn string) bool {
		return strings.Contains(days, turn)
	})
	return cost, rested && 4*len(days)/7 <= worked && worked <= 5*len(days)/7 && strings.Count(days, "N") <= 3*len(days)/14
}
