package gophersat

// Other values near these were no faster on hard sudoku, nonograms and random formulas.
const (
	activityDecay   = 0.92
	restartUnit     = 100
	firstCleanup    = 2000
	cleanupIncrease = 300
)

// A schedule times restarts and clean-ups by the number of learned clauses.
type schedule struct {
	sinceRestart  int
	lubyStep      int // with lubyValue, Knuth's "reluctant doubling" pair
	lubyValue     int
	sinceCleanup  int
	cleanupPeriod int
}

func newSchedule() schedule {
	return schedule{lubyStep: 1, lubyValue: 1, cleanupPeriod: firstCleanup}
}

func (s *schedule) noteLearned() {
	s.sinceRestart++
	s.sinceCleanup++
}

// postponeRestart keeps a search that is finding models where it is.
func (s *schedule) postponeRestart() { s.sinceRestart = 0 }

func (s *schedule) restartDue() bool {
	if s.sinceRestart < restartUnit*s.lubyValue {
		return false
	}
	s.sinceRestart = 0
	if s.lubyStep&-s.lubyStep == s.lubyValue {
		s.lubyStep, s.lubyValue = s.lubyStep+1, 1
	} else {
		s.lubyValue *= 2
	}
	return true
}

func (s *schedule) cleanupDue() bool {
	if s.sinceCleanup < s.cleanupPeriod {
		return false
	}
	s.sinceCleanup = 0
	s.cleanupPeriod += cleanupIncrease
	return true
}
