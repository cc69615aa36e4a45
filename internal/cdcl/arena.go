package cdcl

// An Arena holds clauses end to end, each a header and then its literals.
type Arena[Lit ~int32] []Lit

// A Ref names a clause by its place in the arena.
type Ref = int32

const (
	sizeWord = iota
	lbdWord
	usedWord
	headerSize
)

// Add stores a clause.
func (a *Arena[Lit]) Add(clause []Lit, lbd int32) Ref {
	ref := Ref(len(*a))
	*a = append(append(*a, Lit(len(clause)), Lit(lbd), 0), clause...)
	return ref
}

// Clause returns the literals, which the caller may reorder.
func (a Arena[Lit]) Clause(ref Ref) []Lit { return a[ref+headerSize:][:a[ref+sizeWord]] }

// LBD returns the literal block distance: how many decision levels a clause spanned
// when it was learned. Few is a sign of worth (Audemard and Simon 2009).
func (a Arena[Lit]) LBD(ref Ref) int32 { return int32(a[ref+lbdWord]) }

// Touch notes when a clause took part in a conflict, by any clock.
func (a Arena[Lit]) Touch(ref Ref, now int32) { a[ref+usedWord] = Lit(now) }

// Touched returns the last such time.
func (a Arena[Lit]) Touched(ref Ref) int32 { return int32(a[ref+usedWord]) }
