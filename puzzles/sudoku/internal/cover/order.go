package cover

// order keeps the unset options in a heap, those in recent conflicts first.
type order struct {
	activity []float64
	gain     float64 // what a conflict adds to an activity; it grows, so old conflicts fade
	heap     []int32
	place    []int32   // by option, its index in the heap, or -1
	phase    []literal // by option, the value to try first
}

func newOrder(options int) order {
	o := order{make([]float64, options), 1, make([]int32, options), make([]int32, options), make([]literal, options)}
	for i := range int32(options) {
		o.heap[i], o.place[i], o.phase[i] = i, i, chosen(i)
	}
	return o
}

// nextGuess returns the most active unset option, in its preferred phase.
func (s *solver) nextGuess() literal {
	for {
		if guess := s.phase[s.pop()]; s.value[guess] == unset {
			return guess
		}
	}
}

// requeue puts back an option whose literal l has been undone.
func (o *order) requeue(l literal) {
	option := l.option()
	o.phase[option] = l
	if o.place[option] < 0 {
		o.heap = append(o.heap, option)
		o.raise(option, int32(len(o.heap)-1))
	}
}

func (o *order) bump(option int32) {
	o.activity[option] += o.gain
	if at := o.place[option]; at >= 0 {
		o.raise(option, at)
	}
}

func (o *order) decay() {
	if o.gain /= 0.97; o.gain > 1e100 {
		for i := range o.activity {
			o.activity[i] /= o.gain
		}
		o.gain = 1
	}
}

// raise moves an option up from a place in the heap to where it belongs.
func (o *order) raise(option, at int32) {
	for at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[option] {
		o.put(o.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	o.put(option, at)
}

func (o *order) pop() int32 {
	size := int32(len(o.heap) - 1)
	top, last, at := o.heap[0], o.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[last] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(last, at)
	o.heap, o.place[top] = o.heap[:size], -1
	return top
}

func (o *order) put(option, at int32) { o.heap[at], o.place[option] = option, at }
