package gophersat_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

// refutes reports whether the lines of a DRAT proof lead to the empty clause, each
// lemma following by unit propagation from the clauses that stand before it.
func refutes(proof []string, f *sat.Formula) bool {
	var clauses [][]sat.Lit
	for clause := range f.Clauses() {
		clauses = append(clauses, slices.Compact(slices.Sorted(slices.Values(clause))))
	}
	for _, line := range proof {
		line, deleted := strings.CutPrefix(line, "d ")
		var lemma []sat.Lit
		for word := range strings.FieldsSeq(line) {
			if n, _ := strconv.Atoi(word); n != 0 {
				lemma = append(lemma, sat.Lit(n))
			}
		}
		slices.Sort(lemma)
		switch at := slices.IndexFunc(clauses, func(c []sat.Lit) bool { return slices.Equal(c, lemma) }); {
		case deleted && at >= 0:
			clauses = slices.Delete(clauses, at, at+1)
		case deleted:
		case !follows(lemma, clauses, f.Vars):
			return false
		case len(lemma) == 0:
			return true
		default:
			clauses = append(clauses, lemma)
		}
	}
	return false
}

// follows reports whether propagating the negation of lemma falsifies a clause.
func follows(lemma []sat.Lit, clauses [][]sat.Lit, vars int) bool {
	isFalse := make([]bool, 2*vars+1) // by literal, plus vars
	for _, l := range lemma {
		isFalse[vars+int(l)] = true
	}
	var left []sat.Lit
	for changed := true; changed; {
		changed = false
		for _, clause := range clauses {
			left = slices.DeleteFunc(append(left[:0], clause...), func(l sat.Lit) bool { return isFalse[vars+int(l)] })
			if len(left) == 0 {
				return true
			}
			if negation := vars - int(left[0]); len(left) == 1 && !isFalse[negation] {
				isFalse[negation], changed = true, true
			}
		}
	}
	return false
}

func lines(proof *strings.Builder) []string { return slices.Collect(strings.Lines(proof.String())) }

func TestProofsAreValid(t *testing.T) {
	formulas := []*sat.Formula{sattest.Pigeons(5)}
	rng := rand.New(rand.NewPCG(1, 9))
	for range 30 {
		formulas = append(formulas, circuit(rng, 30, 60, 170), sattest.Random(rng, sattest.Shape{Vars: 6}))
	}
	refuted := 0
	for i, f := range formulas {
		var proof strings.Builder
		proving := gophersat.Backend{Proof: &proof}
		for _, backend := range []sat.Backend{proving, gophersat.Restless{Backend: proving}} {
			proof.Reset()
			status, err := load(t, backend, f).Solve(t.Context())
			if err != nil || refutes(lines(&proof), f) != (status == sat.Unsatisfiable) {
				t.Fatalf("formula %d: got %v, %v and the proof\n%s", i, status, err, &proof)
			}
			if status == sat.Unsatisfiable {
				refuted++
			}
		}
	}
	if refuted < 40 {
		t.Errorf("only %d proofs were checked", refuted)
	}
}

func TestProofFailsWithoutALemma(t *testing.T) {
	var written strings.Builder
	f := sattest.Pigeons(3)
	if _, err := load(t, gophersat.Backend{Proof: &written}, f).Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	proof, needed := lines(&written), 0
	for i := range proof {
		if !refutes(slices.Concat(proof[:i], proof[i+1:]), f) {
			needed++
		}
	}
	if !refutes(proof, f) || needed < len(proof)/3 {
		t.Errorf("the checker misses only %d lines of\n%s", needed, &written)
	}
}
