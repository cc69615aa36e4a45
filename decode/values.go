// Package decode turns models back into the named values that they stand for,
// whether the formula is in memory or in an exported file.
package decode

import "github.com/cluesat/cluesat/sat"

// Values are the named lists of integers in one answer. A Boolean is 1 or 0.
type Values map[string][]int

// Model returns the value of each output in m.
func Model(outputs []sat.Output, m sat.Model) Values {
	values := make(Values, len(outputs))
	for _, output := range outputs {
		list := make([]int, len(output.Values))
		for i, sum := range output.Values {
			list[i] = sum.Value(m)
		}
		values[output.Name] = list
	}
	return values
}

// Bools returns the list called name as truth values.
func (v Values) Bools(name string) []bool {
	bools := make([]bool, len(v[name]))
	for i, value := range v[name] {
		bools[i] = value != 0
	}
	return bools
}
