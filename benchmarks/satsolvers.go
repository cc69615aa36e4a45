package benchmarks

import (
	"math/big"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/formula"
	"github.com/cluesat/cluesat/internal/measure"
)

// satSolver returns the peer that runs a program, with these flags, on a DIMACS file.
func satSolver(name string, flags ...string) measure.Peer {
	const file = "formula.cnf"
	args := slices.Concat(flags, []string{file})
	return specialist(name, formula.CNF.Name, func(job measure.Job) []measure.Call {
		if job.Question != measure.One {
			return nil
		}
		return each(job.Instances, func(in cluesat.Instance) measure.Call {
			return measure.Call{Args: args, Files: map[string]string{file: in.String() + "\n"}, Read: readVerdict}
		})
	})
}

func readVerdict(out measure.Output) ([]measure.Reply, error) {
	switch {
	case strings.Contains(out.Stdout, "UNSATISFIABLE"):
		return []measure.Reply{measure.Listed()}, nil
	case strings.Contains(out.Stdout, "SATISFIABLE"):
		return []measure.Reply{{Found: big.NewInt(1), Unshown: true}}, nil
	}
	return nil, errNoVerdict
}
