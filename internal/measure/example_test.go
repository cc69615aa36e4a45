package measure_test

import (
	"fmt"

	"github.com/cluesat/cluesat/internal/measure"
)

func ExampleResult() {
	r := measure.Result{Times: []float64{1.5, 2, 2.5}}
	fmt.Println(r.Median(), r.Spread())
	// Output: 2 0.5
}
