package main

// sweep describes one round of propagation in every lane. It has no branch,
// table or gather, so lanes at different stages of different puzzles share it.
//
// It returns the lanes that hold no contradiction, those where the round
// found nothing new, and those with no unsolved cell.
func (p *program) sweep() {
	var places, alone [9]cells
	var taken cells // the cells that some digit has no alternative to
	var faults, changes, unsolved *value
	for first := 0; first < 9; first += 3 {
		// Three digits at a time are enough to keep the vector units busy,
		// and the later digits gain from what the earlier ones have taken.
		p.together(3, func(i int) {
			places[first+i] = p.narrow(first+i, taken)
			for band, word := range places[first+i] {
				alone[first+i][band] = p.aloneInRow(word)
			}
		})
		for digit := first; digit < first+3; digit++ {
			faults = p.or(faults, p.isZero(places[digit][0])) // a digit with no place
			for band := range taken {
				taken[band] = p.or(taken[band], alone[digit][band])
			}
		}
	}
	for band := range taken {
		var words [9]*value
		for digit := range words {
			words[digit] = p.choose(taken[band], alone[digit][band], places[digit][band])
			changes = p.or(changes, p.replace(placesAt+3*digit+band, words[digit]))
		}
		one, two, three := p.tally(words)
		solved := p.andNot(one, two)
		faults = p.or(faults, p.xor(one, p.constant(wholeBand)))            // a cell with no digit
		faults = p.or(faults, p.and(taken[band], two))                      // a cell that two digits need
		faults = p.or(faults, p.andNot(p.load(solvedAt+band), taken[band])) // a digit twice in a row
		changes = p.or(changes, p.replace(solvedAt+band, solved))
		unsolved = p.or(unsolved, two)
		p.store(pairsAt+band, p.andNot(two, three))
	}
	p.returnZeroLanes(0, faults)
	p.returnZeroLanes(1, changes)
	p.returnZeroLanes(2, unsolved)
}

// narrow applies the rules that concern one digit alone.
func (p *program) narrow(digit int, taken cells) (places cells) {
	for band := range places {
		all := p.load(placesAt + 3*digit + band)
		own := p.and(all, p.load(solvedAt+band))
		places[band] = p.or(own, p.andNot(p.and(all, p.emptyRows(own)), taken[band]))
	}
	return p.matchBandsToColumns(p.matchRowsToBoxes(places))
}

// emptyRows fills the rows in which word has no cell. It may set spare bits.
func (p *program) emptyRows(word *value) *value {
	carries := p.shift(p.add(word, p.constant(wholeBand)), -9)
	return p.add(p.and(carries, p.constant(rowStarts)), p.constant(wholeBand))
}

// aloneInRow keeps the cells that are the only one in their row.
func (p *program) aloneInRow(word *value) *value {
	allButFirst := p.and(word, p.add(word, p.constant(-rowStarts)))
	return p.and(word, p.emptyRows(allButFirst))
}

// matchRowsToBoxes uses the fact that in each band a digit pairs the three rows
// off with the three boxes. The bands' row-by-box matrices share one word.
func (p *program) matchRowsToBoxes(places cells) cells {
	var matrices *value
	for band, word := range places {
		carries := p.add(p.and(word, p.constant(3*boxStarts)), p.constant(3*boxStarts))
		occupied := p.and(p.or(carries, word), p.constant(4*boxStarts))
		matrices = p.or(matrices, p.shift(occupied, band-2))
	}
	viable := p.onPermutation(matrices, 3)
	for band, word := range places {
		starts := p.and(p.shift(viable, -band), p.constant(boxStarts))
		places[band] = p.and(word, p.multiply(starts, p.constant(0b111)))
	}
	return places
}

// matchBandsToColumns uses the fact that in each stack a digit pairs the three
// bands off with the three columns. Here too the matrices share one word.
func (p *program) matchBandsToColumns(places cells) cells {
	var matrices *value
	for band, word := range places {
		var columns *value
		for row := range 3 {
			columns = p.or(columns, p.shift(word, (band-row)*rowStride))
		}
		matrices = p.choose(p.constant(topRow<<(band*rowStride)), columns, matrices)
	}
	viable := p.onPermutation(matrices, 1)
	for band, word := range places {
		columns := p.and(p.shift(viable, -band*rowStride), p.constant(topRow))
		places[band] = p.and(word, p.multiply(columns, p.constant(rowStarts)))
	}
	return places
}

// onPermutation marks the entries of 3×3 matrices whose 2×2 minor has a full
// diagonal. A matrix's rows are those of the word, and its columns are width
// bits apart. It may set spare bits.
func (p *program) onPermutation(matrices *value, width int) *value {
	below := p.turnRows(matrices, 1)
	falling := p.and(matrices, p.turnColumns(below, width, 1))
	rising := p.and(below, p.turnColumns(matrices, width, 1))
	return p.turnColumns(p.turnRows(p.or(falling, rising), 1), width, 1)
}

// tally returns the cells that are in at least one, two and three of the words.
func (p *program) tally(words [9]*value) (one, two, three *value) {
	for _, word := range words {
		three = p.or(three, p.and(two, word))
		two = p.or(two, p.and(one, word))
		one = p.or(one, word)
	}
	return one, two, three
}

// replace stores a word and returns the bits that changed.
func (p *program) replace(at int, word *value) *value {
	changed := p.xor(word, p.load(at))
	p.store(at, word)
	return changed
}
