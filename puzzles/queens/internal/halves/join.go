package halves

import (
	"context"
	"slices"
)

// A joiner counts the disjoint pairs between two lists of sets of diagonals.
type joiner struct {
	kernels
	table  table
	matrix *matrix
	// busiest has the diagonals' bits, longest diagonal first: the longer it
	// is, the more often both halves want it.
	busiest []int
	scratch [][]uint64 // by depth of the sieve
}

func newJoiner(k kernels, rows int) *joiner {
	each := rows - 1
	j := &joiner{kernels: k, table: newTable(2 * each), matrix: new(matrix), scratch: make([][]uint64, 2*each)}
	for i := range each {
		middleOut := each/2 + i/2
		if i%2 == 1 {
			middleOut = each/2 - 1 - i/2
		}
		j.busiest = append(j.busiest, middleOut, each+middleOut)
	}
	return j
}

// disjointPairs returns how many pairs of a set from a and a set from b have
// nothing in common. It gives up if ctx ends.
func (j *joiner) disjointPairs(ctx context.Context, a, b []uint64) uint64 {
	if len(a) > len(b) {
		a, b = b, a
	}
	return j.sieve(ctx, a, b, 0)
}

// sieve skips the pairs that clash on one of the first few diagonals, without
// looking at them one by one.
func (j *joiner) sieve(ctx context.Context, stored, queries []uint64, depth int) (pairs uint64) {
	if len(stored) < 2*blockSize || depth == len(j.busiest) || ctx.Err() != nil {
		return j.matchAll(ctx, stored, queries)
	}
	diagonal := j.busiest[depth]
	j.scratch[depth] = slices.Grow(j.scratch[depth], len(stored)+len(queries)+lanes)
	sorted := j.appendWith(j.scratch[depth], stored, diagonal, 0)
	// Only whole blocks are set apart, so that no table is left half empty.
	// The other sets meet every query, which is always right.
	others := len(sorted) + (len(stored)-len(sorted))%blockSize
	sorted = j.appendWith(sorted, stored, diagonal, 1)
	if others < len(stored) {
		lacking := j.appendWith(sorted[len(sorted):], queries, diagonal, 0)
		pairs = j.sieve(ctx, sorted[others:], lacking, depth+1)
	}
	return pairs + j.sieve(ctx, sorted[:others], queries, depth+1)
}

// appendWith appends the sets whose bit for the diagonal has the given value.
// There must be room for them and lanes more.
func (j *joiner) appendWith(to, sets []uint64, diagonal int, bit uint64) []uint64 {
	whole := len(sets) / lanes * lanes
	n := len(to)
	n += j.filter(to[n:cap(to)], sets[:whole], diagonal, bit)
	n += filterPortable(to[n:cap(to)], sets[whole:], diagonal, bit)
	return to[:n]
}

// matchAll tries every query against every stored set, a block at a time.
func (j *joiner) matchAll(ctx context.Context, stored, queries []uint64) (pairs uint64) {
	whole := len(queries) / queryGroup * queryGroup
	for len(stored) > 0 && ctx.Err() == nil {
		n := min(len(stored), blockSize)
		j.table.fill(j.kernels, j.matrix, stored[:n])
		pairs += j.match(j.table, queries[:whole]) + matchPortable(j.table, queries[whole:])
		stored = stored[n:]
	}
	return pairs
}
