package matchsticks

import (
	"fmt"
	"strconv"
)

func (b Block) String() string { return fmt.Sprintf("%dx%d", b.A, b.B) }

func spell(in Instance) string { return fmt.Sprintln(in.Matches) }

func format(_ Instance, set Set) string {
	text := appendNumber(make([]byte, 0, 256), len(set))
	for _, b := range set {
		text = appendNumber(appendNumber(text, b.A), b.B)
	}
	return string(text[1:])
}

// appendNumber appends a space and n. Lists run to millions of lines, and nearly
// all their numbers have one digit.
func appendNumber(text []byte, n int) []byte {
	if uint(n) <= 9 {
		return append(text, ' ', byte('0'+n))
	}
	return strconv.AppendInt(append(text, ' '), int64(n), 10)
}

func fact(in Instance, _ string, index, copies int) string {
	return fmt.Sprintf("the number of %v blocks is %d", shapes(in)[index], copies)
}
