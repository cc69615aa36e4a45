package transfer

// A forecast tells from the first rows that a plan will grow too long. Steps
// keep pace with berths, so it applies their recent ratio to the berths left.
type forecast struct {
	steps, berths float64 // fading sums
	berthsLeft    int
}

// stepsLeft takes in one more cell and estimates the steps still to come.
func (f *forecast) stepsLeft(steps, berths int) float64 {
	const fade = 0.9
	f.steps = fade*f.steps + float64(steps)
	f.berths = fade*f.berths + float64(berths)
	f.berthsLeft -= berths
	return f.steps / max(f.berths, 1) * float64(f.berthsLeft)
}
