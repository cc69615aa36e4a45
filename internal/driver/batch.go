package driver

const (
	// BulkAfter is how many puzzles of a batch come before the rest count as bulk.
	BulkAfter = 3

	// BundleSize is how many instances go to a batch solver at once: enough to keep
	// it busy, and few enough to stay in the cache.
	BundleSize = 512
)

// A Tally is the number of an instance's answers, up to some limit, and the
// first of them if there is one.
type Tally[A any] struct {
	Count int
	First A
}

// CheckTallies checks the answers that a batch solver gave.
func CheckTallies[I, A any](instances []I, tallies []Tally[A], check func(I, A) error) error {
	for i, tally := range tallies {
		if tally.Count == 0 {
			continue
		}
		if err := check(instances[i], tally.First); err != nil {
			return invalidAnswer(Native, err)
		}
	}
	return nil
}
