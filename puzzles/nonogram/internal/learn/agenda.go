package learn

// An agenda ranks the facts of the first half by how much they had to do with
// recent conflicts. It is a binary heap, whose root is at index 1. Every open
// cell is on it; a fact about a run joins it with its first conflict.
type agenda struct {
	heap   []entry
	index  []int32   // by fact: its place in the heap, or absent, or taken
	score  []float64 // by fact
	bounty float64   // what the next conflict adds to a score
}

type entry struct {
	score float64
	fact  fact
}

const (
	absent = 0
	taken  = -1 // it returns when it is open again
)

// decay is the weight of one conflict against the next.
const decay = 0.97

func newAgenda(facts int) agenda {
	return agenda{index: make([]int32, facts), score: make([]float64, facts)}
}

// reset empties the agenda and forgets all conflicts.
func (a *agenda) reset() {
	clear(a.index)
	clear(a.score)
	a.heap, a.bounty = append(a.heap[:0], entry{}), 1
}

// admit enters a cell as taken, with a score that one conflict outweighs.
func (a *agenda) admit(cell fact, score float64) { a.index[cell], a.score[cell] = taken, score }

// restore puts back a fact that was taken.
func (a *agenda) restore(f fact) {
	if a.index[f] == taken {
		a.push(f)
	}
}

func (a *agenda) push(f fact) {
	a.heap = append(a.heap, entry{})
	a.rise(int32(len(a.heap)-1), f)
}

// reward raises a fact that took part in a conflict.
func (a *agenda) reward(f fact) {
	a.score[f] += a.bounty
	if i := a.index[f]; i > 0 {
		a.rise(i, f)
	} else {
		a.index[f] = taken // it is not open now, and will soon be
	}
}

// age makes all conflicts so far count for less.
func (a *agenda) age() {
	const huge = 1e200
	if a.bounty /= decay; a.bounty > huge {
		a.bounty /= huge
		for f := range a.score {
			a.score[f] /= huge
		}
		for i := range a.heap {
			a.heap[i].score /= huge
		}
	}
}

// take removes the fact with the highest score.
func (a *agenda) take() (f fact, ok bool) {
	end := int32(len(a.heap) - 1)
	if end == 0 {
		return 0, false
	}
	f = a.heap[1].fact
	// Move the hole down to a leaf, and let the last entry rise from there.
	hole := int32(1)
	for child := int32(2); child < end; child = 2 * hole {
		var right int32
		if a.heap[child+1].score > a.heap[child].score {
			right = 1
		}
		a.place(hole, a.heap[child+right])
		hole = child + right
	}
	if hole < end {
		a.rise(hole, a.heap[end].fact)
	}
	a.heap, a.index[f] = a.heap[:end], taken
	return f, true
}

// rise puts f at index i or as far above it as its score allows.
func (a *agenda) rise(i int32, f fact) {
	e := entry{a.score[f], f}
	for ; i > 1 && a.heap[i/2].score < e.score; i /= 2 {
		a.place(i, a.heap[i/2])
	}
	a.place(i, e)
}

func (a *agenda) place(i int32, e entry) { a.heap[i], a.index[e.fact] = e, i }
