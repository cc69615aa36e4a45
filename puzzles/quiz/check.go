package quiz

import "fmt"

func check(in Instance, key Sheet) error {
	if key>>in.Questions != 0 {
		return fmt.Errorf("the key answers more than the %d questions", in.Questions)
	}
	for i, p := range in.Pupils {
		if score := in.score(p.Sheet, key); score != p.Score {
			return fmt.Errorf("pupil %d (%s) scored %d, but this key gives %d", i+1, format(in, p.Sheet), p.Score, score)
		}
	}
	return nil
}
