package phone

import "fmt"

func check(in Instance, n Number) error {
	for i, digit := range n {
		if digit < 0 || digit > 9 {
			return fmt.Errorf("position %d holds %d, which is not a digit", i+1, digit)
		}
	}
	for _, r := range in.Relations {
		if left, right := n[r.Left-1], n[r.Right-1]; !r.Sign.Holds(left, right) {
			return fmt.Errorf("%s does not hold: digit %d is %d and digit %d is %d", r.quote(), r.Left, left, r.Right, right)
		}
	}
	return nil
}
