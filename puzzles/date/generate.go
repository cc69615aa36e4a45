package date

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

func generate(_ context.Context, r cluesat.Recipe) (Date, error) {
	return randomDate(r.Rand), nil
}

func randomDate(random *rand.Rand) Date {
	return Date{1, 1, firstYear + random.IntN(lastYear-firstYear+1)}.plus(random.IntN(365))
}

// sample often starts in a year such as 2013, whose 31 February would be beautiful.
func sample(random *rand.Rand) string {
	d := randomDate(random)
	if random.IntN(2) == 0 {
		d = Date{1, 2, d.Year - d.Year%100 + []int{3, 13, 92}[random.IntN(3)]}.plus(random.IntN(90))
	}
	return spell(d)
}
