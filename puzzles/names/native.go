package names

import (
	"bytes"
	"context"
	"iter"
	"math/big"

	"github.com/cluesat/cluesat"
)

// native yields the names in dictionary order. It passes over those whose heads,
// up to the last pivot, put them in another share.
func native(ctx context.Context, r Range, w cluesat.Work) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		depth, deciding := pivotDepth(r), pivots(r)
		descend := func(name []byte) bool {
			return len(name) < r.Length && (len(name) != depth || inShare(w.Share, deciding, string(name)))
		}
		first := r.After
		if len(first) > depth && !inShare(w.Share, deciding, first) {
			first = first[:depth]
		}
		for name := range walk(first, descend) {
			if name >= r.Before {
				return
			}
			if err := ctx.Err(); !yield(name, err) || err != nil {
				return
			}
		}
	}
}

// following yields all the names of at most length letters that come after first.
func following(first string, length int) iter.Seq[string] {
	return walk(first, func(name []byte) bool { return len(name) < length })
}

// walk yields the names after first, but extends only those that descend approves.
func walk(first string, descend func(name []byte) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name := []byte(first); ; {
			if descend(name) {
				name = append(name, 'a')
			} else if name = bytes.TrimRight(name, "z"); len(name) > 0 {
				name[len(name)-1]++
			}
			if len(name) == 0 || !yield(string(name)) {
				return
			}
		}
	}
}

// total subtracts the bounds' places in the dictionary of all names.
func total(ctx context.Context, r Range, w cluesat.Work) (*big.Int, error) {
	first, end := place(r.After, r.Length), place(r.Before, r.Length)
	first.Add(first, big.NewInt(1))
	if w.Share.Whole() {
		return end.Sub(end, first), nil
	}

	// Names with the same head, up to the last pivot, are in one share and stand together.
	depth, deciding := pivotDepth(r), pivots(r)
	head := r.After[:min(depth, len(r.After))]
	family, one := place("b", r.Length-depth+1), big.NewInt(1)
	family.Sub(family, one)
	count, from, to := new(big.Int), new(big.Int), place(head, r.Length)
	add := func(head string) {
		from.Set(to)
		if len(head) == depth {
			to.Add(to, family)
		} else {
			to.Add(to, one)
		}
		if inShare(w.Share, deciding, head) {
			count.Add(count, clamp(to, first, end)).Sub(count, clamp(from, first, end))
		}
	}
	add(head)
	for head := range following(head, depth) {
		if head >= r.Before || ctx.Err() != nil {
			break
		}
		add(head)
	}
	return count, ctx.Err()
}

func clamp(x, least, most *big.Int) *big.Int {
	switch {
	case x.Cmp(least) < 0:
		return least
	case x.Cmp(most) > 0:
		return most
	}
	return x
}

// place returns where name stands among all those of at most length letters, from 1.
// The names of n letters before it number its first n letters read in base 26,
// and one more for each of its prefixes.
func place(name string, length int) *big.Int {
	sum, prefix, base := big.NewInt(int64(len(name))), new(big.Int), big.NewInt(alphabet)
	for i := range length {
		prefix.Mul(prefix, base).Add(prefix, big.NewInt(int64(max(letterAt(name, i)-1, 0))))
		sum.Add(sum, prefix)
	}
	return sum
}

func cause(r Range) string {
	for next := range following(r.After, r.Length) {
		if next != r.Before {
			break
		}
		return "S2 is the very next name after S1"
	}
	return ""
}
