package main

import "slices"

// A number is a small count for each cell of a band, a word to a binary digit,
// the least significant first.
type number []*value

// guess describes the choice of a cell to guess on in every lane: the first of
// the two-candidate cells with the most unsolved peers. It stores that cell,
// or none if no cell has two candidates, and the cell's digits.
func (p *program) guess() {
	peers := p.unsolvedPeers()
	var best cells
	for band := range best {
		best[band] = p.load(pairsAt + band)
	}
	for bit := range slices.Backward(peers[0]) {
		noneHas := p.isZero(p.overlap(best, cells{peers[0][bit], peers[1][bit], peers[2][bit]}))
		for band := range best {
			best[band] = p.and(best[band], p.or(peers[band][bit], noneHas))
		}
	}
	var earlier *value
	for band, word := range best {
		best[band] = p.andNot(word, p.add(word, p.constant(-1)))
		if earlier != nil {
			best[band] = p.and(best[band], p.isZero(earlier))
		}
		earlier = p.or(earlier, word)
		p.store(guessAt+band, best[band])
	}
	var absent *value
	for digit := range 9 {
		at := placesAt + 3*digit
		lacks := p.isZero(p.overlap(best, cells{p.load(at), p.load(at + 1), p.load(at + 2)}))
		absent = p.or(absent, p.and(lacks, p.constant(1<<digit)))
	}
	p.store(digitsAt, p.xor(absent, p.constant(1<<9-1)))
}

// overlap is zero in the lanes where a and b share no cell.
func (p *program) overlap(a, b cells) (shared *value) {
	for band := range a {
		shared = p.or(shared, p.and(a[band], b[band]))
	}
	return shared
}

// unsolvedPeers counts, for each cell, the unsolved cells of its row, column
// and box. These make up seven triples: five across and two down.
func (p *program) unsolvedPeers() (peers [3]number) {
	var across, down [3]number
	for band := range peers {
		open := p.xor(p.load(solvedAt+band), p.constant(wholeBand))
		across[band] = p.sum(number{open}, number{p.turnColumns(open, 1, 1)}, number{p.turnColumns(open, 1, 2)})
		down[band] = p.sum(number{open}, number{p.turnRows(open, 1)}, number{p.turnRows(open, 2)})
	}
	for band, own := range across {
		triples := []number{own, down[(band+1)%3], down[(band+2)%3]}
		for turn := 1; turn < 3; turn++ {
			triples = append(triples,
				number{p.turnColumns(own[0], 3, turn), p.turnColumns(own[1], 3, turn)},
				number{p.turnRows(own[0], turn), p.turnRows(own[1], turn)})
		}
		peers[band] = p.sum(triples...)
	}
	return peers
}

// sum adds numbers of equal length with a tree of full adders.
func (p *program) sum(terms ...number) (total number) {
	var column []*value // the bits of one weight
	for bit := 0; bit < len(terms[0]) || len(column) > 0; bit++ {
		for _, term := range terms {
			if bit < len(term) {
				column = append(column, term[bit])
			}
		}
		var carries []*value
		for len(column) > 2 {
			a, b, c := column[0], column[1], column[2]
			carries = append(carries, p.choose(p.xor(a, b), c, b))
			column = append(column[3:], p.xor(p.xor(a, b), c))
		}
		if len(column) == 2 {
			carries = append(carries, p.and(column[0], column[1]))
			column[0] = p.xor(column[0], column[1])
		}
		total, column = append(total, column[0]), carries
	}
	return total
}
