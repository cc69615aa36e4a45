package sat

import "context"

// A walk is local search for a better model, with the objective as one more row.
// Its flips cost the same however large the formula is, as the solver's calls do not.
type walk struct {
	*goal
	local *localSearch // nil until the first step
	from  int          // the cost of the model that it last started from or found
	gain  int
}

func (w *walk) step(ctx context.Context) error {
	f := w.record.f
	if w.local == nil {
		if w.rank > 0 || len(f.Lazy) > 0 || !f.fitsInRows() {
			return errSpent
		}
		w.local = newLocalSearch(f.Vars, append(f.rows(), Linear{Terms: w.cost.Terms}), nil)
		w.from = w.upper() + 1
	}
	if w.upper() < w.from {
		w.local.moveTo(w.current)
	}
	w.from, w.gain = w.upper(), min(max(w.gain, 1), (w.upper()-w.lower()+1)/2)
	w.local.limitLastRow(w.upper() - w.gain - w.cost.Base)
	found, looks := w.local.run(ctx, looksAPropagation*(shortestTurn/4+f.Vars))
	w.otherWork += 1 + looks/looksAPropagation
	if !found {
		w.gain /= 2
		return ctx.Err()
	}
	w.gain *= 2
	_, err := w.try(ctx, briefly, w.local.model.lits()...)
	return err
}
