package hotkeys

import (
	"fmt"
	"strings"
)

func spell(in Instance) string {
	return fmt.Sprintf("%d\n%s\n", len(in.Captions), strings.Join(in.Captions, "\n"))
}

func format(in Instance, keys Keys) string {
	var text []byte
	for i, caption := range in.Captions {
		text = appendMarked(append(text, '\n'), caption, keys[i])
	}
	return string(text[1:])
}

func appendMarked(text []byte, caption string, key byte) []byte {
	if at := position(caption, key) - 1; at >= 0 {
		text = append(append(text, caption[:at]...), '&')
		caption = caption[at:]
	}
	return append(text, caption...)
}

func fact(in Instance, _ string, index, value int) string {
	if value == 0 {
		return fmt.Sprintf("caption %d has no key", index+1)
	}
	return fmt.Sprintf("caption %d is %s", index+1, appendMarked(nil, in.Captions[index], key(value)))
}
