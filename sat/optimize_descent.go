package sat

import "context"

// A descent asks for a model that is better than the best. It asks for twice the
// gain after each one that comes at once, and for less after a failure.
type descent struct {
	*goal
	gain int
}

func (d *descent) step(ctx context.Context) error {
	gain := min(max(d.gain, 1), (d.upper()-d.lower()+1)/2)
	target := d.upper() - gain
	m, err := d.try(ctx, d.stepConflicts(), d.ceiling.below(gain)...)
	d.gain = gain / 4
	switch {
	case m != nil:
		d.gain = 2 * gain
		d.followBest()
	case err == nil:
		d.raise(target + 1)
	}
	return err
}

// An ascent raises the bound of an objective in unary, in which every core is one
// literal. It tries twice as far above the bound after each refutation.
type ascent struct {
	*goal
	reach int
}

func (a *ascent) step(ctx context.Context) error {
	target := a.lower() + min(a.reach, (a.upper()-1-a.lower())/2)
	m, err := a.try(ctx, a.stepConflicts(), a.ceiling.below(a.upper()-target)...)
	switch reach := target - a.lower(); {
	case m == nil && err == nil:
		a.reach = 2*reach + 1
		a.raise(target + 1)
	default:
		a.reach = reach / 2
	}
	return err
}
