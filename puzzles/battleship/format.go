package battleship

import (
	"bytes"
	"fmt"
	"strings"
)

const (
	waterMark = '.'
	shipMark  = '#'
	missMark  = '!'
)

func spell(in Instance) string {
	return strings.TrimSpace(fmt.Sprintf("%d\n%s\n%s", in.Size, spaced(in.Fleet), spaced(in.Misses)))
}

func spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }

func format(in Instance, p Placement) string {
	width := in.Size + 1
	text := bytes.Repeat([]byte{waterMark}, in.Size*width)
	for _, miss := range in.Misses {
		text[miss.Row*width+miss.Column] = missMark
	}
	for row, cells := range p {
		for column, ship := range cells {
			if ship {
				text[row*width+column] = shipMark
			}
		}
		text[row*width+in.Size] = '\n'
	}
	return string(text[:len(text)-1])
}
