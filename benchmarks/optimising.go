package benchmarks

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	examples "github.com/cluesat/cluesat/examples/models"
	"github.com/cluesat/cluesat/formula"
	"github.com/cluesat/cluesat/internal/measure"
)

func problemTasks() []measure.Task {
	shop := func(jobs, machines int) maker {
		return jobShop().maker(func(random *rand.Rand) examples.Shop { return examples.RandomShop(random, jobs, machines) })
	}
	graph := func(nodes, percent int) maker {
		return colouring().maker(func(random *rand.Rand) examples.Graph { return examples.RandomGraph(random, nodes, percent) })
	}
	return slices.Concat(tasksOf(roster().puzzle(), []row{
		{small, "8 nurses, a week", one, typed("8 7")},
		{usual, "15 nurses, two weeks", one, typed("15 14")},
		{large, "30 nurses, four weeks", one, typed("30 28")},
	}), tasksOf(jobShop().puzzle(), []row{
		{small, "6x6", one, shop(6, 6)},
		{usual, "10x10", one, shop(10, 10)},
		{large, "12x12", one, shop(12, 12)},
	}), tasksOf(colouring().puzzle(), []row{
		{small, "30 nodes", one, graph(30, 30)},
		{usual, "80 nodes", one, graph(80, 20)},
		{large, "55 nodes, dense", one, graph(55, 50)},
	}))
}

func (p problem[I]) maker(invent func(*rand.Rand) I) maker {
	return func(_ context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		return just(kind.Instance(p.spell(invent(random))))
	}
}

func problemTranslators() []translator {
	return []translator{
		roster().translator(func(w examples.Ward) data {
			wishes := each(w.Wishes, func(wish examples.Wish) []int { return []int{wish.Nurse, wish.Day, wish.Shift, wish.Weight} })
			return data{"nurses": w.Nurses, "days": w.Days, "cover": w.Cover[:], "wishes": wishes}
		}),
		jobShop().translator(func(s examples.Shop) data {
			table := func(field func(examples.Operation) int) [][]int {
				return each(s, func(job []examples.Operation) []int { return each(job, field) })
			}
			return data{
				"machines": table(func(op examples.Operation) int { return op.Machine }),
				"lengths":  table(func(op examples.Operation) int { return op.Length }),
			}
		}),
		colouring().translator(func(g examples.Graph) data {
			return data{"nodes": len(g), "edges": edges(g), "colours": g.GreedyColours(), "clique": g.LargeClique()}
		}),
	}
}

// clasp returns the peer that optimises OPB and WCNF by one of clasp's strategies.
func clasp(strategy string) measure.Peer {
	args := []string{"--opt-strategy=" + strategy, "--quiet=1"}
	return peer("clasp-"+strategy, []string{formula.OPB.Name, formula.WCNF.Name}, onPath("clasp"), func(job measure.Job) []measure.Call {
		if job.Question != measure.One {
			return nil
		}
		return each(job.Instances, func(in cluesat.Instance) measure.Call {
			return measure.Call{Args: args, Stdin: in.String() + "\n", Read: readClasp}
		})
	})
}

// readClasp keeps the verdict and the model. Its `o` line leaves out constant costs.
func readClasp(out measure.Output) ([]measure.Reply, error) {
	var answer strings.Builder
	for line := range strings.Lines(out.Stdout) {
		if strings.HasPrefix(line, "s ") || strings.HasPrefix(line, "v ") {
			answer.WriteString(line)
		}
	}
	switch text := answer.String(); {
	case strings.Contains(text, "s UNSATISFIABLE"):
		return []measure.Reply{measure.Listed()}, nil
	case strings.Contains(text, "s OPTIMUM FOUND"), strings.Contains(text, "s SATISFIABLE"):
		return []measure.Reply{measure.Listed(text)}, nil
	}
	return nil, errNoVerdict
}
