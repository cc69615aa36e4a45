package halves

const (
	blockWords = 8
	blockSize  = 64 * blockWords // sets in one table
	chunkBits  = 6               // small enough to keep a table in the first-level cache
)

// A block has one bit for each of the sets in a table.
type block [blockWords]uint64

// A matrix is 64 rows of blockWords words.
type matrix [blockSize]uint64

// A table finds the sets that are disjoint from a query by the method of the
// Four Russians. The query is cut into chunks, table[i][c] holds the sets that
// have nothing in common with the value c in chunk i, and the answer is the
// intersection of one block for each chunk.
type table [][1 << chunkBits]block

func newTable(diagonals int) table {
	return make(table, max((diagonals+chunkBits-1)/chunkBits, 1))
}

// fill makes t the table of up to blockSize sets, with m as its scratch.
func (t table) fill(k kernels, m *matrix, sets []uint64) {
	// Unused places hold sets that are not present, whatever their bits.
	var present block
	for w := range present {
		present[w] = 1<<((len(sets)+blockWords-1-w)/blockWords) - 1
	}
	copy(m[:], sets)

	// Exchanging ever smaller squares transposes each column of words, after
	// which row d holds the sets that have diagonal d.
	for side, low := 32, uint64(1<<32-1); side > 0; side, low = side/2, low^low<<(side/2) {
		k.exchange(m, side, low)
	}
	for i := range t {
		t[i][0] = present
		for bit := range chunkBits {
			k.subtract(t[i][1<<bit:], t[i][:1<<bit], (*block)(m[(i*chunkBits+bit)*blockWords:]))
		}
	}
}
