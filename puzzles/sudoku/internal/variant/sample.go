package variant

import (
	"math/rand/v2"
	"slices"
)

// AddRandom adds a random clue for the tests: one that a full grid meets, if it soon finds one.
func (v *Variant) AddRandom(kind Kind, digits []uint8, random *rand.Rand) {
	const tries = 30
	var found []Clue
	for try := 0; try < tries || found == nil; try++ {
		trial := &Variant{Side: v.Side, Regions: v.Regions}
		if trial.Add(kind, v.randomNumbers(kind, random), v.randomCells(kind.Layout(), random)...) != nil {
			continue
		}
		found = trial.Clues
		if kind.Layout() == Everywhere || trial.Check(digits) == nil {
			break
		}
	}
	_ = v.Add(kind, found[0].Numbers, found[0].Cells...) // it has been added once
}

func (v *Variant) randomNumbers(kind Kind, random *rand.Rand) []int {
	switch form := forms[kind]; {
	case form.numbers == digits:
		return []int{1 + random.IntN(v.Side), 1 + random.IntN(v.Side)}
	case form.numbers == none, form.numbers == optional && random.IntN(3) == 0:
		return nil
	case form.usual != nil, kind == Skyscraper:
		return []int{1 + random.IntN(3)}
	}
	return []int{random.IntN(v.Side * (v.Side + 1) / 2)}
}

func (v *Variant) randomCells(layout Layout, random *rand.Rand) []int {
	first := random.IntN(len(v.Regions))
	switch layout {
	case Everywhere:
		return nil
	case OneCell:
		return []int{first}
	case Outside, Slant:
		edge := Place{random.IntN(v.Side + 2), random.IntN(2) * (v.Side + 1)}
		if random.IntN(2) == 0 {
			edge = Place{edge.Column, edge.Row}
		}
		if layout == Outside {
			return v.Facing(edge)
		}
		return v.Ray(edge, Place{2*random.IntN(2) - 1, 2*random.IntN(2) - 1})
	case Corner:
		return v.around(first, []Place{{0, 0}, {0, 1}, {1, 0}, {1, 1}})
	}
	steps, length := sideSteps, 2
	if layout != Border {
		steps, length = slices.Concat(sideSteps, kingSteps), 2+random.IntN(4)
	}
	walk := []int{first} // which may cross itself
	for len(walk) < length {
		next := v.around(walk[len(walk)-1], steps)
		walk = append(walk, next[random.IntN(len(next))])
	}
	return walk
}
