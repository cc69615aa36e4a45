package cover

const (
	beliefRounds = 30
	// longOdds are the odds against an option past which it is first ruled out.
	longOdds = 2
	// oddsLimit keeps the messages finite where they do not converge.
	oddsLimit = 1e6
)

// likelyPhases estimates by belief propagation which options a solution has.
// Starting from these cuts the heavy tail of grids that are about half full.
func (s *solver) likelyPhases() []literal {
	// An option tells each of its items the odds that the other three give it.
	odds := make([][4]float64, len(s.Options))
	total := make([]float64, s.Items)
	for option, items := range s.Options {
		for k, item := range items {
			if s.value[chosen(int32(option))] == unset {
				odds[option][k] = 1
				total[item]++
			}
		}
	}
	phases := make([]literal, len(s.Options))
	for range beliefRounds {
		for option, items := range s.Options {
			choice := chosen(int32(option))
			phases[option] = choice
			if s.value[choice] != unset {
				continue
			}
			var rivals [4]float64
			against := 1.0
			for k, item := range items {
				rivals[k] = max(total[item]-odds[option][k], 1/oddsLimit)
				against *= rivals[k]
			}
			for k, item := range items {
				change := (min(rivals[k]/against, oddsLimit) - odds[option][k]) / 2
				odds[option][k] += change
				total[item] += change
			}
			if against > longOdds {
				phases[option] = choice.not()
			}
		}
	}
	return phases
}
