package encode

import (
	"context"

	"github.com/cluesat/cluesat/sat"
)

// Backend returns a back end that lowers a copy of each formula before inner
// loads it. Under Native it leaves inner the cardinality or pseudo-Boolean
// constraints; pass e.ClausesOnly() if inner cannot take them. Models may be
// longer than the formula has variables.
func Backend(inner sat.Backend, e Encodings) sat.Backend { return backend{inner, e} }

type backend struct {
	inner     sat.Backend
	encodings Encodings
}

func (b backend) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	f, err := lowered(ctx, f, b.encodings)
	if err != nil {
		return nil, err
	}
	solver, err := b.inner.Load(ctx, f)
	if incremental, ok := solver.(sat.Incremental); ok {
		solver = lowering{incremental, b.encodings}
	}
	return solver, err
}

// lowering is a solver that also lowers what is added to it later.
type lowering struct {
	sat.Incremental
	encodings Encodings
}

func (l lowering) Extend(ctx context.Context, more *sat.Formula) error {
	more, err := lowered(ctx, more, l.encodings)
	if err != nil {
		return err
	}
	return l.Incremental.Extend(ctx, more)
}

// lowered leaves f as it is.
func lowered(ctx context.Context, f *sat.Formula, e Encodings) (*sat.Formula, error) {
	if len(f.Linears) == 0 {
		return f, nil
	}
	f = f.Clone()
	return f, lower(ctx, f, e)
}
