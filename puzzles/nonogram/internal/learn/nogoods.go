package learn

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/internal/cdcl"
)

// A store holds the nogoods. One needs a look only when either of its first
// two facts comes to hold, so just those two are watched.
type store struct {
	cdcl.Arena[fact]
	all   []int32
	lists [][]watch // list 0 stays empty
	list  []int32   // by fact: the list of its watches; most facts never get one

	period int32 // how many times nogoods have been reduced
}

// A watch points at a nogood, which can be passed over while its blocker fails.
type watch struct {
	nogood  int32
	blocker fact
}

func newStore(facts int) store {
	return store{lists: make([][]watch, 1), list: make([]int32, facts)}
}

func (st *store) watched(f fact) bool { return st.list[f] != 0 }

func (st *store) watch(f fact, w watch) {
	if !st.watched(f) {
		st.list[f] = int32(len(st.lists))
		st.lists = append(st.lists, nil)
	}
	list := &st.lists[st.list[f]]
	*list = append(*list, w)
}

// add stores a nogood of two facts or more.
func (st *store) add(facts []fact, lbd, used int32) int32 {
	nogood := st.Add(facts, lbd)
	st.Touch(nogood, used)
	st.all = append(st.all, nogood)
	st.watch(facts[0], watch{nogood, facts[1]})
	st.watch(facts[1], watch{nogood, facts[0]})
	return nogood
}

// checkNogoods looks at the nogoods that watch f, which has come to hold. Each
// finds another fact to watch, or else its last open fact must fail.
func (s *solver) checkNogoods(f fact) bool {
	st, value := &s.nogoods, s.value
	watches := st.lists[st.list[f]]
	kept := watches[:0]
next:
	for i, w := range watches {
		if value[w.blocker] == fails {
			kept = append(kept, w)
			continue
		}
		facts := st.Clause(w.nogood)
		w.blocker = facts[0] ^ facts[1] ^ f // the other watched fact
		if value[w.blocker] == fails {
			kept = append(kept, w)
			continue
		}
		facts[0], facts[1] = w.blocker, f
		for k := 2; k < len(facts); k++ {
			if value[facts[k]] != holds {
				facts[1], facts[k] = facts[k], f
				st.watch(facts[1], w)
				continue next
			}
		}
		kept = append(kept, w)
		if !s.assert(s.not(w.blocker), reason{w.nogood, learned}) {
			st.lists[st.list[f]] = append(kept, watches[i+1:]...)
			return false
		}
	}
	st.lists[st.list[f]] = kept
	return true
}

// reduce drops the less useful half of the nogoods, but none that an event rests on.
func (s *solver) reduce() {
	st := &s.nogoods
	old := store{Arena: st.Arena, all: st.all}
	worth := func(nogood int32) int32 {
		const lbdPerPeriod = 3 // a period of disuse is as bad as this much more LBD
		return lbdPerPeriod*old.Touched(nogood) - old.LBD(nogood)
	}
	slices.SortStableFunc(old.all, func(a, b int32) int { return cmp.Compare(worth(a), worth(b)) })

	st.Arena, st.all = make(cdcl.Arena[fact], 0, len(old.Arena)), nil
	for i := range st.lists {
		st.lists[i] = st.lists[i][:0]
	}
	kept := make(map[int32]bool)
	keep := func(nogood int32) int32 {
		kept[nogood] = true
		return st.add(old.Clause(nogood), old.LBD(nogood), old.Touched(nogood))
	}
	for i := range s.trail {
		if why := &s.trail[i].why; why.b == learned {
			why.a = keep(why.a)
		}
	}
	for _, nogood := range old.all[len(old.all)/2:] {
		if !kept[nogood] {
			keep(nogood)
		}
	}
	st.period++
}
