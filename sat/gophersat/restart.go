package gophersat

import "github.com/cluesat/cluesat/internal/cdcl"

// restarts come after numbers of conflicts that follow Luby's sequence.
type restarts struct{ done, since int }

const restartUnit = 100

func (r *restarts) note(uint8) { r.since++ }

// postpone keeps a search that is finding models where it is.
func (r *restarts) postpone() { r.since = 0 }

func (r *restarts) due() bool {
	return r.since >= restartUnit && r.since >= restartUnit*cdcl.Luby(r.done+1)
}

func (s *search) restart() {
	s.restarts = restarts{done: s.restarts.done + 1}
	s.backjump(s.assumedLevel())
}
