package driver

import (
	"context"
	"sync"
	"time"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/outside"
)

func (e Engine) isOutside() bool { return e != Auto && e != Gophersat && e != Native && e != BDD }

// withBackend calls use with the job's outside solver, or else with gophersat,
// and adds the work that it did to the stats.
func (j *Job) withBackend(use func(sat.Backend) error) error {
	meter := &gophersat.Meter{Budget: j.allowance.conflicts}
	j.Progress.meter.Store(meter)
	defer func() { j.Stats.Conflicts += meter.Conflicts.Load() }()

	g := &gauge{solver: gophersat.Backend{Meter: meter}, encodings: j.encodings(), stats: j.Stats}
	if j.Engine.isOutside() {
		solver, err := outside.Find(string(j.Engine))
		if err != nil {
			return err
		}
		g.solver, g.encodings = solver, g.encodings.ClausesOnly()
	}
	return use(g)
}

// A gauge encodes formulas for a solver, and records their size and the time taken.
type gauge struct {
	solver    sat.Backend
	encodings encode.Encodings

	mu    sync.Mutex
	stats *Stats
}

type backendFunc func(context.Context, *sat.Formula) (sat.Solver, error)

func (load backendFunc) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	return load(ctx, f)
}

func (g *gauge) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	start := time.Now()
	record := func(ctx context.Context, encoded *sat.Formula) (sat.Solver, error) {
		g.mu.Lock()
		g.stats.Encoding += time.Since(start)
		g.stats.measure(encoded)
		g.mu.Unlock()
		return g.solver.Load(ctx, encoded)
	}
	return encode.Backend(backendFunc(record), g.encodings).Load(ctx, f)
}

func (s *Stats) measure(f *sat.Formula) {
	if f.NumClauses()+len(f.Linears) >= s.Clauses+s.Linears {
		s.Variables, s.Clauses, s.Linears = f.Vars, f.NumClauses(), len(f.Linears)
	}
}
