package encode

import (
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Shortcut is a way to get many answers out of each model that a solver finds.
// A model may offer shortcuts, and must be right without them.
type Shortcut int

// The shortcuts that a build can ask for. It takes the first that is offered.
const (
	NoShortcut Shortcut = iota

	// ForListing asks for BreakSymmetry.
	ForListing

	// ForCounting asks for CountByClasses or BreakSymmetry.
	ForCounting

	// ForCountingShare asks for CountShareByClasses.
	ForCountingShare

	// ForFinding asks for Normalize, as ForListing and ForCounting do too.
	ForFinding
)

// Classes divide the answers into sets, each of which one blocking clause covers.
type Classes struct {
	// By lists literals whose values are the same within a class and differ
	// between classes. Nil means the answer variables.
	By []sat.Lit

	// Size returns the number of answers in m's class. It is nil after
	// BreakSymmetry, where a class is the images of an answer.
	Size func(m sat.Model) *big.Int
}

// CountByClasses offers a way to count without listing. If the build takes it,
// define is called, and may post the constraints that define its literals.
func (b *Builder) CountByClasses(define func() Classes) { b.offerClasses(ForCounting, define) }

// CountShareByClasses is CountByClasses for when only a share of the answers is
// wanted. All the answers of a class must then be in the same share.
func (b *Builder) CountShareByClasses(define func() Classes) {
	b.offerClasses(ForCountingShare, define)
}

func (b *Builder) offerClasses(shortcut Shortcut, define func() Classes) {
	if b.settings.Shortcut == shortcut && b.classes == nil {
		classes := define()
		b.classes = &classes
	}
}

// BreakSymmetry offers constraints that rule out mirror images of other answers.
// Whoever asks for the shortcut must know how to bring those images back.
func (b *Builder) BreakSymmetry(post func()) {
	if b.settings.Shortcut != ForFinding {
		b.Normalize(post)
	}
}

// Normalize is [Builder.BreakSymmetry] for constraints that pay however few answers
// are wanted. They leave just one answer, the normal form, of each family.
func (b *Builder) Normalize(post func()) {
	if s := b.settings.Shortcut; (s == ForFinding || s == ForListing || s == ForCounting) && b.classes == nil {
		post()
		b.classes = new(Classes)
	}
}

// Cases asks that listing and counting take these cases one at a time, which are
// usually the values of one variable. Each further call divides them again. It
// pays where the whole takes thousands of conflicts, since each case is folded
// into a smaller formula and its learned clauses go with it. The answer must
// decide each literal, and then Cases never changes the answers.
func (b *Builder) Cases(lits ...sat.Lit) {
	b.f.Cases = append(b.f.Cases, slices.Clone(lits))
}

// Lazily posts a constraint that is long to state in full: by calling inFull if
// the formula must be complete, and otherwise as cuts during the search.
func (b *Builder) Lazily(inFull func(), lazy sat.Lazy) {
	if b.settings.Complete {
		inFull()
	} else {
		b.f.Lazy = append(b.f.Lazy, lazy.If(b.guard))
	}
}

// Hint asks the solver to try these literals first, in this order. It never
// changes the answers.
func (b *Builder) Hint(lits ...sat.Lit) {
	b.f.Hints = append(b.f.Hints, lits...)
}

// Complete reports whether the formula is for a file or a decision diagram,
// rather than a live solver. A model may then leave out what only guides a search.
func (b *Builder) Complete() bool { return b.settings.Complete }
