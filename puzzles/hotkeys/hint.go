package hotkeys

// A guess is what the model borrows from the native solver. It cannot change the
// answers: a wrong one would only leave the SAT solver more to do.
type guess struct {
	keys          Keys
	letterPrices  []int // from a to z
	captionPrices []int
}

func guessBest(in Instance) guess {
	best := optimum(in)
	return guess{keysOf(in, best.Match), best.RowPrices, best.ColumnPrices}
}
