package cdcl

// VSIDS ranks variables by their activity in recent conflicts (Moskewicz and
// others 2001). A variable joins by Admit, or by its first Bump.
type VSIDS struct {
	heap      []entry   // a binary heap, whose root is at index 1
	index     []int32   // by variable: its place in the heap, or absent, or popped
	activity  []float64 // by variable
	increment float64   // what a bump adds; it grows, so old conflicts fade
	decay     float64
}

type entry struct {
	activity float64
	variable int32
}

const (
	absent = 0
	popped = -1
)

// NewVSIDS returns an empty heap, in which a conflict weighs decay times the next.
func NewVSIDS(variables int, decay float64) VSIDS {
	return VSIDS{
		heap: make([]entry, 1), index: make([]int32, variables), activity: make([]float64, variables),
		increment: 1, decay: decay,
	}
}

// Grow makes room for that many more variables.
func (h *VSIDS) Grow(more int) {
	h.index, h.activity = append(h.index, make([]int32, more)...), append(h.activity, make([]float64, more)...)
}

// Reset empties the heap and forgets all conflicts.
func (h *VSIDS) Reset() {
	clear(h.index)
	clear(h.activity)
	h.heap, h.increment = h.heap[:1], 1
}

// Admit lets Restore put a new variable on the heap. One conflict outweighs an
// activity below 1.
func (h *VSIDS) Admit(v int32, activity float64) { h.index[v], h.activity[v] = popped, activity }

// Restore puts a variable that has joined back on the heap, once it is unassigned.
func (h *VSIDS) Restore(v int32) {
	if h.index[v] == popped {
		h.push(v)
	}
}

func (h *VSIDS) push(v int32) {
	h.heap = append(h.heap, entry{})
	h.siftUp(int32(len(h.heap)-1), v)
}

// Bump raises a variable that took part in a conflict.
func (h *VSIDS) Bump(v int32) {
	h.activity[v] += h.increment
	if i := h.index[v]; i > 0 {
		h.siftUp(i, v)
	} else {
		h.index[v] = popped
	}
}

// Promote puts a variable ahead of those on the heap, by less than a conflict would.
func (h *VSIDS) Promote(v int32) {
	const margin = 1e-12
	if h.index[v] <= 0 {
		h.push(v)
	}
	h.activity[v] = h.heap[1].activity + margin*h.increment
	h.siftUp(h.index[v], v)
}

// Ahead reports whether v is more active than w.
func (h *VSIDS) Ahead(v, w int32) bool { return h.activity[v] > h.activity[w] }

// SetDecay changes the decay that NewVSIDS was given.
func (h *VSIDS) SetDecay(decay float64) { h.decay = decay }

// Decay makes all conflicts so far count for less.
func (h *VSIDS) Decay() {
	const huge = 1e200
	h.increment /= h.decay
	if h.increment <= huge {
		return
	}
	h.increment /= huge
	for v := range h.activity {
		h.activity[v] /= huge
	}
	for i := range h.heap {
		h.heap[i].activity /= huge
	}
}

// Pop removes the most active variable, unless the heap is empty.
func (h *VSIDS) Pop() (v int32, ok bool) {
	end := int32(len(h.heap) - 1)
	if end == 0 {
		return 0, false
	}
	v = h.heap[1].variable
	// Move the hole down to a leaf, and let the last entry rise from there.
	hole := int32(1)
	for child := int32(2); child < end; child = 2 * hole {
		var right int32
		if h.heap[child+1].activity > h.heap[child].activity {
			right = 1
		}
		h.place(hole, h.heap[child+right])
		hole = child + right
	}
	if hole < end {
		h.siftUp(hole, h.heap[end].variable)
	}
	h.heap, h.index[v] = h.heap[:end], popped
	return v, true
}

// siftUp puts v at index i or as far above it as its activity allows.
func (h *VSIDS) siftUp(i, v int32) {
	e := entry{h.activity[v], v}
	for ; i > 1 && h.heap[i/2].activity < e.activity; i /= 2 {
		h.place(i, h.heap[i/2])
	}
	h.place(i, e)
}

func (h *VSIDS) place(i int32, e entry) { h.heap[i], h.index[e.variable] = e, i }
