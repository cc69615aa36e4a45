package encode

import (
	"context"

	"github.com/cluesat/cluesat/sat"
)

// Backend returns a back end that lowers a copy of each formula before inner
// loads it. Under Native it leaves inner the cardinality or pseudo-Boolean
// constraints whose weights add up to less than 2^30; pass e.ClausesOnly() if
// inner cannot take them. Models may be longer than the formula has variables.
func Backend(inner sat.Backend, e Encodings) sat.Backend { return backend{inner, e} }

type backend struct {
	inner     sat.Backend
	encodings Encodings
}

func (b backend) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	if len(f.Linears) > 0 {
		f = f.Clone()
		if err := lower(ctx, f, b.encodings); err != nil {
			return nil, err
		}
	}
	return b.inner.Load(ctx, f)
}
