package pencil_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/pencil"
)

// parse reads a link, or a typed board with / between its rows.
func parse(g *grid.Genre, text string) (*grid.Board, error) {
	if !strings.Contains(text, "://") && !strings.Contains(text, ":/") {
		text = strings.ReplaceAll(text, "/", "\n")
	}
	return g.Puzzle().ParseString(text)
}

func mustParse(t *testing.T, g *grid.Genre, text string) *grid.Board {
	t.Helper()
	b, err := parse(g, text)
	if err != nil {
		t.Fatalf("%s %q: %v", g.Name, text, err)
	}
	return b
}

func count(t *testing.T, b *grid.Board, engine cluesat.Engine) (n int) {
	t.Helper()
	for _, err := range b.Genre.Puzzle().Answers(t.Context(), b, cluesat.Options{Engine: engine}) {
		if err != nil {
			t.Fatal(err)
		}
		n++
	}
	return n
}

func TestCounts(t *testing.T) {
	for _, c := range []struct {
		genre *grid.Genre
		board string
		want  int
	}{
		{pencil.Skyscrapers, "....../....../....../....../....../......", 576}, // the Latin squares
		{pencil.Skyscrapers, ".4..../....../....../....../....../......", 576 / 24},
		{pencil.Futoshiki, "+-+-+-+/|.<. .|/+     +/|. . .|/+     +/|. . .|/+-+-+-+", 12 / 2},
		{pencil.KenKen, "A2 A B/C C C/C C C", 4 + 4}, // 3-1, and 2:1 or 1x2
		{pencil.Binairo, "..../..../..../....", 90},
		{pencil.Binairo, "unique/..../..../..../....", 72},
		{pencil.Akari, ".../.../...", 6}, // as rooks
		{pencil.StarBattle, "AAAAA/BBBBB/CCCCC/DDDDD/EEEEE", 14},
		{pencil.Shakashaka, "../..", 1},
		{pencil.Shakashaka, ".../.../...", 2},
		{pencil.Tents, "..../..T./.T../....", 3},
		{pencil.Bimaru, "fleet 2/..../..../..../....", 12},
		{pencil.Bimaru, "fleet 3 1/..../..../..../....", 12},
	} {
		for _, engine := range []cluesat.Engine{cluesat.Gophersat, cluesat.Native} {
			if got := count(t, mustParse(t, c.genre, c.board), engine); got != c.want {
				t.Errorf("%s %q has %d answers by %s, want %d", c.genre.Name, c.board, got, engine, c.want)
			}
		}
	}
}

// links pairs a link or ID with the same board typed.
var links = []struct {
	genre       *grid.Genre
	link, typed string
}{
	{pencil.Akari, "http://pzv.jp/p.html?lightup/3/2/g.b0", ". x 1/. . 0"},
	{pencil.Akari, "3x2b20s4d1:aB1b0", ". x 1/. . 0"},
	{pencil.Hitori, "2x2dk:1a22", "1 10/2 2"},
	{pencil.Kurodoko, "3x2:2_3c4", "2 3 ./. . 4"},
	{pencil.StarBattle, "https://puzz.link/p?starbattle/2/2/2/o0", "stars 2/AB/AB"},
	{pencil.Tents, "3x2dt:ad,1,0,0,0,1", ".100/0.T./1..."},
	{pencil.Binairo, "2x2udn:aCa", "unique/0./.1"},
	{pencil.Bimaru, "https://puzz.link/p?battleship/2/2/1h20.1g/2/11g/12o", "fleet 2 1/.1./.~?/2^."},
	{pencil.Bimaru, "https://puzz.link/p?battleship/2/2/jj//c", "fleet 3 2 2 1 1 1/.../.../..."},
	{pencil.KenKen, "2de:___a,a1d2a2", "A1 B2: /C2 B"},
	{pencil.Futoshiki, "2:0R,1,0,0U,", "+-+-+/|.>1|/+  ^+/|. .|/+-+-+"},
	{pencil.Futoshiki, "2adk:0R,1L,0,0", "adjacent/+-+-+/|.o1|/+   +/|. .|/+-+-+"},
	{pencil.Skyscrapers, "2dh:/1/2////1/,c1", "..1./...1/..1./.2.."},
	{pencil.Skyscrapers, "https://puzz.link/p?building/2/2/g12i1gi1", "..1./...1/..1./.2.."},
}

func TestLinksHoldWhatIsTyped(t *testing.T) {
	for _, c := range links {
		b, want := mustParse(t, c.genre, c.link), mustParse(t, c.genre, c.typed).String()
		if b.String() != want {
			t.Errorf("%s reads as\n%swant\n%s", c.link, b, want)
		}
		if again := mustParse(t, c.genre, b.Link()); again.String() != want {
			t.Errorf("%s is written as %s, which is\n%s", c.link, b.Link(), again)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		genre       *grid.Genre
		text, cause string
	}{
		{pencil.Akari, "https://puzz.link/p?akari/101/2/", "from 1 to 100"},
		{pencil.Akari, strings.Repeat("../", 101), "from 1 to 100"},
		{pencil.Akari, strings.Repeat("../", 5000), "over the limit"},
		{pencil.Akari, "https://puzz.link/p?akari/v:/2/2/j", "variant"},
		{pencil.Akari, "https://puzz.link/p?tapa/2/2/j", "not of akari"},
		{pencil.Akari, "7x7#123", "seed"},
		{pencil.Akari, "..1/.../#..", "looks like a row"},
		{pencil.Akari, "# . 1/. . ./. . .", "looks like a row"},
		{pencil.Akari, ". 5/. .", "from 0 to 4"},
		{pencil.Tents, "3x2q:ad,1,0,0,0,1", "may change its rules"},
		{pencil.Binairo, ".../...", "even number"},
		{pencil.Bimaru, ".../.../...", "fleet 4 3"},
		{pencil.Bimaru, "https://puzz.link/p?battleship/2/2/jj/1/22u", "straight"},
		{pencil.Bimaru, "https://puzz.link/p?battleship/2/2/j7i//c", "no such clue"},
		{pencil.KenKen, "A1- A/A B", "two cells"},
		{pencil.KenKen, "2:__a_,a1d2a2", "two cells"},
		{pencil.KenKen, "AAB/AAB", "square"},
		{pencil.Futoshiki, "+-+-+/|.^.|/+   +/|. .|/+-+-+", "points along"},
		{pencil.Futoshiki, "2:0U,0,0,0,", "off the board"},
		{pencil.Futoshiki, "2:0R,0L,0,0,", "each said to be the greater"},
		{pencil.Skyscrapers, "..../.3../..../....", "not a mark"},
		{pencil.Skyscrapers, "https://puzz.link/p?skyscrapers/64/64/", "limit of 63"},
	} {
		if _, err := parse(c.genre, c.text); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s %.40q: got %v, want %q", c.genre.Name, c.text, err, c.cause)
		}
	}
}

func TestKenKenTakesOtherSigns(t *testing.T) {
	want := mustParse(t, pencil.KenKen, "A2x A/B2: B").String()
	for _, text := range []string{"A2* A\nB2/ B", "A2× A\nB2÷ B"} {
		if b, err := pencil.KenKen.Puzzle().ParseString(text); err != nil || b.String() != want {
			t.Errorf("%q reads as %v, %v", text, b, err)
		}
	}
}

// FuzzRead feeds any text to any genre. What is read must survive as text and as
// a link, and must make a formula and a picture.
func FuzzRead(f *testing.F) {
	genres := pencil.Genres()
	for i, g := range genres {
		b, err := parse(g, g.Example)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), b.String())
		f.Add(uint8(i), b.Link())
	}
	for _, c := range links {
		f.Add(uint8(slices.Index(genres, c.genre)), c.link)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		g := genres[int(which)%len(genres)]
		puzzle := g.Puzzle()
		b, err := puzzle.Parse(puzzlekit.NewScanner("fuzz", strings.NewReader(text)))
		if err != nil || b.Width*b.Height > 400 {
			return
		}
		if again, err := puzzle.ParseString(b.String()); err != nil || again.String() != b.String() {
			t.Errorf("%s spells %q as\n%swhich reads as %v, %v", g.Name, text, b, again, err)
		}
		if link := b.Link(); link != "" {
			if _, err := puzzle.ParseString(link); err != nil {
				t.Errorf("%s writes %q as %s: %v", g.Name, text, link, err)
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := encode.Build(ctx, encode.Settings{}, func(to *encode.Builder) { b.Model(to) }); err != nil && ctx.Err() == nil {
			t.Errorf("%s %q: %v", g.Name, text, err)
		}
		b.Start().Faults()
		puzzle.Draw(b, new(b.Start()))
	})
}
