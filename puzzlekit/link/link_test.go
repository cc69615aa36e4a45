package link_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit/link"
)

const (
	none    = link.None
	unknown = link.Unknown
)

func read(text string, layout func(*link.Body)) (link.Address, error) {
	a, err := link.Parse(text)
	if err != nil {
		return a, err
	}
	return a, a.Read(layout)
}

func numbers(into *[]int) func(*link.Body) {
	return func(b *link.Body) {
		b.Ignore("b")
		b.Values(link.Base16, b.Width*b.Height, into)
	}
}

func TestFormsOfOneLink(t *testing.T) {
	for _, text := range []string{
		"https://puzz.link/p?game/3/2/1h-1a.g",
		"  http://pzv.jp/p.html?game/3/2/1h-1a.g/\r\n",
		"pzv.jp/p.html?game_edit/b/3/2/1h-1a.g",
		"https://puzz.link/p?type=editor&game/3/2/1h-1a.g&id=7/8#top",
		"https://puzz.link/p?game%2F3%2F2%2F1h-1a.g=&fbclid=abc",
	} {
		var got []int
		a, err := read(text, numbers(&got))
		if !link.Is(text) || err != nil || a.Game != "game" || !slices.Equal(got, []int{1, none, none, 26, unknown, none}) {
			t.Errorf("%q: %q %v, %v", text, a.Game, got, err)
		}
	}
}

func TestFormsOfOneID(t *testing.T) {
	for text, game := range map[string]string{
		"3x2m4:2_12c1":            "",
		"rect:3x2e0.5m4dh:2_12c1": "rect",
		"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/rect.html#3x2m4%3A2_12c1": "rect",
	} {
		var got []int
		var most int
		a, err := read(text, func(b *link.Body) {
			b.Ignore("e")
			b.Option('m', &most)
			b.Values(link.Decimals, 6, &got)
		})
		if !link.Is(text) || err != nil || a.Game != game || most != 4 || !slices.Equal(got, []int{2, 12, none, none, none, 1}) {
			t.Errorf("%q: %q %d %v, %v", text, a.Game, most, got, err)
		}
	}
	for _, text := range []string{"", "puzzles.txt", "1 2 3", "12: 4", "what?", "rows:", "C:/p"} {
		if link.Is(text) {
			t.Errorf("%q is taken for a link", text)
		}
	}
}

// The bar in each text is the place of its fault.
func TestFaults(t *testing.T) {
	for marked, cause := range map[string]string{
		"https://puzz.link/p?game/|v:/2/2/j":          "variant",
		"https://puzz.link/p?game/b|x/2/2/j":          `option "x"`,
		"https://puzz.link/p?game/|101/2/j":           "from 1 to 100",
		"https://puzz.link/p?game/2/|0/j":             "from 1 to 100",
		"https://puzz.link/p?game/2/|":                "height",
		"https://puzz.link/p?game/2/2/1h|":            "after 3 of 4",
		"https://puzz.link/p?game/2/2/1|j":            "past the last",
		"https://puzz.link/p?game/2/2/j|1":            "full before",
		"https://puzz.link/p?game/2/2/1|Xh":           "'X' stands where",
		"https://puzz.link/p?game/2/2/i-1|":           "cut short",
		"https://puzz.link/p?|pzprv3/game/2/2":        "saved game",
		"|https://swaroopg92.github.io/penpa-edit/#m": "drawing",
		"|https://example.org/short":                  "nothing is ever fetched",
		"7x7|#12345":                                  "copy the game ID",
		"|99999999999999999999x7:a":                   "from 1 to 100",
	} {
		_, err := read(strings.Replace(marked, "|", "", 1), numbers(new([]int)))
		var fault *link.Error
		if !errors.As(err, &fault) || fault.Column != strings.Index(marked, "|")+1 || !strings.Contains(fault.Cause, cause) {
			t.Errorf("%s: %v, want %q", marked, err, cause)
		}
	}
}

// A sample is a code, a text worked out from its description, and the places that the text holds.
type sample struct {
	code   link.Code
	text   string
	places [][]int
}

func single(values ...int) (places [][]int) {
	for _, value := range values {
		places = append(places, []int{value})
	}
	return places
}

func samples() []sample {
	return []sample{
		{link.Base16, "0g.-10+100=001", single(0, none, unknown, 16, 256, 4097)},
		{link.UpToFour, "18a.g4c", single(1, 3, none, 0, none, none, unknown, none, 4, 2)},
		{link.Bits, "hg", single(1, none, none, none, 1, 1)},
		{link.Circles, "b6", single(1, none, 2, none, 2)},
		{link.Arrows, "12a0.910-2100", [][]int{{link.Up, 2}, {none, none}, {none, unknown}, {link.Right, 16}, {link.Down, 256}}},
		{link.Base36, "z.@-10", single(35, none, unknown, 36)},
		{link.Sparse, "j01", single(none, none, 1, 1, none)},
		{link.Dots, "g2f", single(none, 1, none, 2, none)},
		{link.Runs, "8g9a8b5.", [][]int{{8, none, none, none}, {none, none, none, none}, {1, 1, 1, 1}, {1, 2, none, none}, {unknown, 1, 1, none}, {unknown, none, none, none}}},
		{link.ArrowsOrCircles, "ik.5@", [][]int{{link.Left, none}, {none, none}, {none, unknown}, {none, 5}, {unknown, none}}},
		{link.Blocks, ".kA-3j", [][]int{{1, none, none}, {none, none, none}, {1, 20, none}, {1, 3, 19}}},
		{link.Sums, "Z-4", single(45, none, 4)},
		{link.Decimals, "10_2a3", single(10, 2, none, 3)},
		{link.Digits, "0bC", single(0, none, none, 12)},
		{link.Base62, "1aA", single(1, 10, 36)},
		{link.Colours, "bAb", single(none, 1, 2, none)},
		{link.Centres, "bA", single(none, 1, 2, none)},
		{link.Marks, "a_a", single(none, 1, 1, none)},
		{link.Symbols("WB", 1, 2), "BaW", single(2, none, 1)},
	}
}

// layout lays out the places, which it fills in when reading.
func (s sample) layout(places [][]int) func(*link.Body) {
	return func(b *link.Body) {
		lists := make([]*[]int, len(s.places[0]))
		for i := range lists {
			lists[i] = new([]int)
			for _, place := range places {
				*lists[i] = append(*lists[i], place[i])
			}
		}
		b.Values(s.code, len(places), lists...)
		for p, place := range places {
			for i := range place {
				place[i] = (*lists[i])[p]
			}
		}
	}
}

func (s sample) read(text string, n int) ([][]int, error) {
	places := make([][]int, n)
	for i := range places {
		places[i] = make([]int, len(s.places[0]))
	}
	_, err := read(text, s.layout(places))
	return places, err
}

func (s sample) roundTrip(t *testing.T, places [][]int) string {
	t.Helper()
	text, err := link.Address{Tatham: true, Width: 1, Height: 1}.Write(s.layout(places))
	if got, readErr := s.read(text, len(places)); err != nil || readErr != nil || fmt.Sprint(got) != fmt.Sprint(places) {
		t.Errorf("%v is written %q (%v), and read as %v (%v)", places, text, err, got, readErr)
	}
	return text
}

func TestCodes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, s := range samples() {
		if text := s.roundTrip(t, s.places); text != "1x1:"+s.text {
			t.Errorf("%v is written %q, want %q", s.places, text, s.text)
		}
		for range 50 {
			var places [][]int
			for range 1 + random.IntN(5) {
				places = append(places, slices.Repeat([][]int{s.places[random.IntN(len(s.places))]}, 1+random.IntN(60))...)
			}
			s.roundTrip(t, places)
		}
	}
}

func TestWritingRefusesWhatDoesNotFit(t *testing.T) {
	if text, err := (link.Address{}).Write(func(b *link.Body) { b.Values(link.UpToFour, 1, &[]int{5}) }); err == nil {
		t.Errorf("wrote %q", text)
	}
}

func TestCages(t *testing.T) {
	const text = "3x3:a__a_bb"
	var got []int
	layout := func(b *link.Body) { b.Cages(&got) }
	a, err := read(text, layout)
	if err != nil || !slices.Equal(got, []int{0, 0, 1, 2, 0, 1, 2, 2, 1}) {
		t.Fatalf("got %v, %v", got, err)
	}
	if written, err := a.Write(layout); written != text {
		t.Errorf("%s is written %s, %v", text, written, err)
	}
	if _, err := read("2x2:_c", layout); err == nil || !strings.Contains(err.Error(), "same room") {
		t.Errorf("a wall inside a room gives %v", err)
	}
}

func FuzzRead(f *testing.F) {
	all := samples()
	for i, s := range all {
		f.Add("1x1:"+s.text, uint8(i), uint8(len(s.places)))
	}
	f.Add("https://puzz.link/p?game/b/3/3/egh0", uint8(2), uint8(9))
	f.Fuzz(func(_ *testing.T, text string, code, n uint8) {
		s := all[int(code)%len(all)]
		_, _ = s.read(text, int(n))
		_, _ = read(text, func(b *link.Body) { b.Cages(new([]int)) })
		_, _ = read(text, func(b *link.Body) { b.Walls(new([]int), new([]int)) })
	})
}

func Example() {
	var full bool
	var pearls []int
	layout := func(b *link.Body) {
		b.Flag('f', &full)
		b.Values(link.Circles, b.Width*b.Height, &pearls)
	}
	address, _ := link.Parse("http://pzv.jp/p.html?mashu/f/3/2/b6")
	fmt.Println(address.Read(layout), full, pearls)
	fmt.Println(address.Write(layout))
	// Output:
	// <nil> true [1 -1 2 -1 2 -1]
	// https://puzz.link/p?mashu/f/3/2/b6 <nil>
}
