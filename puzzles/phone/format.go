package phone

import (
	"fmt"
	"strings"
)

func (s Sign) String() string {
	names := [...]string{Less: "<", Equal: "=", Greater: ">", LessOrEqual: "<=", GreaterOrEqual: ">=", NotEqual: "<>"}
	if s == 0 || int(s) >= len(names) {
		return "?"
	}
	return names[s]
}

func (r Relation) String() string { return fmt.Sprintf("%d%v%d", r.Left, r.Sign, r.Right) }

// quote returns the relation as it was typed, if it was.
func (r Relation) quote() string {
	if r.typed != "" {
		return r.typed
	}
	return r.String()
}

func spell(in Instance) string {
	var text strings.Builder
	for _, r := range in.Relations {
		fmt.Fprintln(&text, r)
	}
	return text.String()
}

func format(_ Instance, n Number) string {
	var text [Length]byte
	for i, digit := range n {
		text[i] = byte('0' + digit)
	}
	return string(text[:])
}

func fact(_ Instance, _ string, index, digit int) string {
	return fmt.Sprintf("digit %d is %d", index+1, digit)
}
