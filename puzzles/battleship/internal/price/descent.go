package price

import "math"

// A descent minimises a smooth convex function by L-BFGS (Liu and Nocedal,
// 1989): it bends the gradient by the curvature seen in the last few steps.
type descent struct {
	f        func(x, gradient []float64) float64
	x        []float64
	gradient []float64
	value    float64

	history          []curvature // oldest first
	spare            curvature
	trial, direction []float64
}

// A curvature is one step and the change of gradient along it.
type curvature struct {
	step, change []float64
	product      float64 // of step and change
}

const (
	historyLength = 5
	maxHalvings   = 20
)

func newDescent(x []float64, f func(x, gradient []float64) float64) *descent {
	d := &descent{f: f, x: x}
	d.gradient, d.trial, d.direction = d.vector(), d.vector(), d.vector()
	d.value = f(x, d.gradient)
	return d
}

func (d *descent) vector() []float64 { return make([]float64, len(d.x)) }

// step moves downhill, and reports false when it cannot.
func (d *descent) step() bool {
	d.aim()
	slope := dot(d.direction, d.gradient)
	if d.spare.step == nil {
		d.spare = curvature{step: d.vector(), change: d.vector()}
	}
	for halvings := 0; slope > 0 && halvings < maxHalvings; halvings++ {
		length := math.Ldexp(1, -halvings)
		copy(d.trial, d.x)
		addScaled(d.trial, -length, d.direction)
		if value := d.f(d.trial, d.spare.change); value <= d.value-1e-4*length*slope {
			d.accept(value)
			return true
		}
	}
	return false
}

// aim sets direction to the gradient times the estimated inverse Hessian.
func (d *descent) aim() {
	copy(d.direction, d.gradient)
	var shares [historyLength]float64
	scale := 0.2
	for i := len(d.history) - 1; i >= 0; i-- {
		c := d.history[i]
		shares[i] = dot(c.step, d.direction) / c.product
		addScaled(d.direction, -shares[i], c.change)
		if i == len(d.history)-1 {
			scale = c.product / dot(c.change, c.change)
		}
	}
	for i := range d.direction {
		d.direction[i] *= scale
	}
	for i, c := range d.history {
		addScaled(d.direction, shares[i]-dot(c.change, d.direction)/c.product, c.step)
	}
}

// accept moves to the trial point, whose gradient is in spare.change.
func (d *descent) accept(value float64) {
	c := d.spare
	for i, gradient := range c.change {
		c.step[i], d.x[i] = d.trial[i]-d.x[i], d.trial[i]
		c.change[i], d.gradient[i] = gradient-d.gradient[i], gradient
	}
	d.value = value
	c.product = dot(c.step, c.change)
	if c.product < 1e-12 {
		return
	}
	d.spare = curvature{}
	if len(d.history) == historyLength {
		d.spare = d.history[0]
		d.history = d.history[:copy(d.history, d.history[1:])]
	}
	d.history = append(d.history, c)
}

func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addScaled(to []float64, factor float64, from []float64) {
	from = from[:len(to)]
	for i := range to {
		to[i] += factor * from[i]
	}
}
