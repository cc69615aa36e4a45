package squares

import (
	"context"
	"encoding/binary"
	"hash/maphash"
	"iter"

	"github.com/cluesat/cluesat/puzzlekit"
)

const (
	// maxSamples bounds the memory that tells samples apart.
	maxSamples = 1 << 20
	// maxMisses is how many tries in a row may bring nothing new.
	maxMisses = 200
)

// SamplesFirst yields what every yields, each once, but begins with what sample
// returns for as long as that is new. On a large board a complete search takes
// for ever to reach its first answers, while random ones come at once. Sample
// may return nil, and should once ctx has ended.
func SamplesFirst(ctx context.Context, sample func() []puzzlekit.Square, every iter.Seq[[]puzzlekit.Square]) iter.Seq[[]puzzlekit.Square] {
	return func(yield func([]puzzlekit.Square) bool) {
		sampled, seeds := map[fingerprint]bool{}, [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
		for misses := 0; misses < maxMisses && len(sampled) < maxSamples && ctx.Err() == nil; misses++ {
			answer := sample()
			if mark := fingerprintOf(seeds, answer); answer != nil && !sampled[mark] {
				sampled[mark], misses = true, 0
				if !yield(answer) {
					return
				}
			}
		}
		if ctx.Err() != nil {
			return
		}
		for answer := range every {
			if !sampled[fingerprintOf(seeds, answer)] && !yield(answer) {
				return
			}
		}
	}
}

// A fingerprint stands for a sample, which may be too large to keep. It has 128
// bits from random seeds, so an answer is mistaken for one with odds of about 2^-108.
type fingerprint [2]uint64

func fingerprintOf(seeds [2]maphash.Seed, list []puzzlekit.Square) fingerprint {
	text := make([]byte, 0, 4*len(list))
	for _, q := range list {
		text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(q.Column)), uint64(q.Row))
	}
	return fingerprint{maphash.Bytes(seeds[0], text), maphash.Bytes(seeds[1], text)}
}
