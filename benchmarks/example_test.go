package benchmarks_test

import (
	"fmt"

	"github.com/cluesat/cluesat/benchmarks"
)

func ExampleSuite() {
	for _, task := range benchmarks.Suite().Tasks {
		if task.Kind.About().Name == "ip" {
			fmt.Printf("%s: %s\n", task.Size, task.Name)
		}
	}
	// Output:
	// small: impossible
	// usual: 4 pieces
	// large: 9 pieces
}
