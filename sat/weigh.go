package sat

import (
	"errors"
	"slices"
)

// Weigh turns ranked objectives, the most important first, into one sum with the
// same best models: a step in each outweighs all that the later ones can add.
// The result is normal and has no base.
func Weigh(objectives []Sum) (Sum, error) {
	var whole Sum
	for _, objective := range slices.Backward(objectives) {
		if objective.tooHeavy() {
			return Sum{}, errTooHeavy
		}
		step := Linear{Terms: whole.Terms}.Total() + 1
		terms := objective.Normal().Terms
		if (Linear{Terms: terms}).Total() > (MaxWeight-step+1)/step {
			return Sum{}, errors.New("the objectives need weights of more than 2^60 to be ranked in one sum")
		}
		whole = Sum{Terms: terms}.Times(step).Plus(whole)
	}
	return Sum{Terms: whole.Normal().Terms}, nil
}
