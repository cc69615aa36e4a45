package learn

import (
	"cmp"
	"slices"
)

// A store holds the nogoods end to end in one array, each a header and then its
// facts, and names them by their offsets. A nogood needs a look only when one
// of its first two facts comes to hold, so just those two are watched.
type store struct {
	words []int32
	all   []int32
	lists [][]watch // list 0 stays empty
	list  []int32   // by fact: the list of its watches; most facts never get one

	period int32 // how many times nogoods have been forgotten
}

// The header of a nogood.
const (
	sizeWord = iota
	glueWord // how many levels its facts came from; few is a sign of worth
	usedWord // the last period in which it was part of a conflict
	headerSize
)

// A watch points at a nogood, which can be passed over while its blocker fails.
type watch struct {
	nogood  int32
	blocker fact
}

func newStore(facts int) store {
	return store{lists: make([][]watch, 1), list: make([]int32, facts)}
}

func (st *store) facts(nogood int32) []fact {
	return st.words[nogood+headerSize:][:st.words[nogood+sizeWord]]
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
func (st *store) add(facts []fact, glue, used int32) int32 {
	nogood := int32(len(st.words))
	st.words = append(append(st.words, int32(len(facts)), glue, used), facts...)
	st.all = append(st.all, nogood)
	facts = st.facts(nogood)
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
		facts := st.facts(w.nogood)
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

// forget drops the less useful half of the nogoods, but none that an event rests on.
func (s *solver) forget() {
	st := &s.nogoods
	old := store{words: st.words, all: st.all}
	worth := func(nogood int32) int32 {
		const gluePerPeriod = 3 // a period of disuse is as bad as this much more glue
		return gluePerPeriod*old.words[nogood+usedWord] - old.words[nogood+glueWord]
	}
	slices.SortStableFunc(old.all, func(a, b int32) int { return cmp.Compare(worth(a), worth(b)) })

	st.words, st.all = make([]int32, 0, len(old.words)), nil
	for i := range st.lists {
		st.lists[i] = st.lists[i][:0]
	}
	kept := make(map[int32]bool)
	keep := func(nogood int32) int32 {
		kept[nogood] = true
		return st.add(old.facts(nogood), old.words[nogood+glueWord], old.words[nogood+usedWord])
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
