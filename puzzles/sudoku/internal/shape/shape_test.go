package shape

import (
	"slices"
	"testing"
)

func TestOf(t *testing.T) {
	for side, want := range map[int]Shape{4: {2, 2}, 6: {2, 3}, 9: {3, 3}, 12: {3, 4}, 36: {6, 6}, 1: {}, 7: {}, 49: {}} {
		if got, ok := Of(side); got != want || ok != (want != Shape{}) {
			t.Errorf("Of(%d) = %v, %v; want %v", side, got, ok, want)
		}
	}
}

func TestHouses(t *testing.T) {
	houses := Shape{2, 3}.Houses()
	for house, want := range map[int][]int{
		1:  {6, 7, 8, 9, 10, 11},
		7:  {1, 7, 13, 19, 25, 31},
		15: {15, 16, 17, 21, 22, 23},
	} {
		if !slices.Equal(houses[house], want) {
			t.Errorf("house %d is %v, want %v", house, houses[house], want)
		}
	}
}
