package packing_test

import (
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packtest"
)

func TestBerthsAvoidShotsAndEdges(t *testing.T) {
	got := packing.New(packing.Sea{Width: 2, Height: 2, Missed: packing.Region{0b10}}, packtest.Fleet(1, 1, 1)).Berths
	want := []packing.Berth{
		{Length: 1}, {Length: 2, Vertical: true},
		{Row: 1, Length: 1}, {Row: 1, Length: 2}, {Row: 1, Col: 1, Length: 1},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRectanglesOverlapWhenShipsTouch(t *testing.T) {
	berths := packtest.Empty(5, 1, 1, 1).Berths
	for _, a := range berths {
		var taken packing.Region
		taken.Add(a)
		for _, b := range berths {
			touch := false
			for r1, c1 := range a.Hull() {
				for r2, c2 := range b.Hull() {
					touch = touch || max(r1-r2, r2-r1, c1-c2, c2-c1) <= 1
				}
			}
			if taken.Meets(b) != touch {
				t.Fatalf("%v and %v: touch is %v, overlap is not", a, b, touch)
			}
		}
	}
}

func TestAfterLeavesTheOtherShips(t *testing.T) {
	rest := packtest.Empty(3, 1, 0, 1).After(packing.Berth{Length: 3, Margin: packing.Apart})
	if got := len(packtest.All(rest)); rest.Fleet != packtest.Fleet(1) || got != 3 {
		t.Errorf("fleet %v with %d placements, want one ship with 3", rest.Fleet, got)
	}
}

func TestNoBerthHasAHitInItsMargin(t *testing.T) {
	got := packing.New(packing.Sea{Width: 3, Height: 1, Hit: packing.Region{0b100}, Margin: packing.Apart}, packtest.Fleet(0, 1)).Berths
	if want := []packing.Berth{{Col: 1, Length: 2, Margin: packing.Apart}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
