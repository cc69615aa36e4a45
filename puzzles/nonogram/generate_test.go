package nonogram

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

func TestGeneratedPuzzlesHaveOneSolution(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, size := range []image.Point{{}, {1, 1}, {2, 2}, {7, 3}, {20, 45}} {
		c, err := generate(t.Context(), cluesat.Recipe{Width: size.X, Height: size.Y, Rand: r, Flags: map[string]string{coloursFlag: strconv.Itoa(1 + size.X%4)}})
		if size == (image.Point{}) {
			size = image.Pt(usualSide, usualSide)
		}
		if err != nil || len(c.Columns) != size.X || len(c.Rows) != size.Y {
			t.Fatalf("%v: %d by %d, error %v", size, len(c.Columns), len(c.Rows), err)
		}
		if got := must.Sorted(t, c, cluesat.Options{Engine: cluesat.Gophersat, Limit: 2}); len(got) != 1 {
			t.Errorf("%v: %d solutions", size, len(got))
		}
	}
	if _, err := generate(t.Context(), cluesat.Recipe{Width: 501, Height: 1}); !errors.Is(err, cluesat.ErrUsage) {
		t.Errorf("501 columns: error %v, want ErrUsage", err)
	}
}

// drawn returns rows of text as an image, with scale pixels a cell. A space is transparent.
func drawn(picture string, scale float64) image.Image {
	rows := strings.Split(picture, "/")
	inks := map[byte]color.NRGBA{
		'#': {B: 128, A: 255}, 'y': {R: 255, G: 255, A: 255}, 'r': {R: 255, A: 255}, '.': {255, 255, 255, 255},
		'l': {220, 220, 220, 255}, 'f': {A: 40},
	}
	img := image.NewNRGBA(image.Rect(0, 0, int(scale*float64(len(rows[0]))), int(scale*float64(len(rows)))))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.SetNRGBA(x, y, inks[rows[int(float64(y)/scale)][int(float64(x)/scale)]])
		}
	}
	return img
}

func saved(t testing.TB, format string, img image.Image) string {
	t.Helper()
	var file strings.Builder
	encode := map[string]func() error{
		"png":  func() error { return png.Encode(&file, img) },
		"jpeg": func() error { return jpeg.Encode(&file, img, nil) },
		"gif":  func() error { return gif.Encode(&file, img, nil) },
	}
	if err := encode[format](); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// claiming returns a tiny PNG file whose header claims another width.
func claiming(t testing.TB, width uint32) string {
	t.Helper()
	file := []byte(saved(t, "png", drawn("#", 1)))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

// fromFile generates from the bytes of a file, with flags such as "fair size=3".
func fromFile(ctx context.Context, file, flags string) (c Clues, note string, err error) {
	r := cluesat.Recipe{
		Flags: map[string]string{fromFlag: "picture"},
		Open:  func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(file)), nil },
		Note:  func(text string) { note = text },
	}
	for flag := range strings.FieldsSeq(flags) {
		key, value, _ := strings.Cut(flag, "=")
		r.Flags[key] = cmp.Or(value, "true")
	}
	r.Width, _ = strconv.Atoi(r.Flags["size"])
	r.Height = r.Width
	c, err = generate(ctx, r)
	return c, note, err
}

func TestCluesFromAPicture(t *testing.T) {
	const (
		tee   = "###/ # "
		house = "......../...r..../..rrr.../.rrrrr../.##.##../.##.###./........"
		black = "  #   / ###  /##### /## ## /## ###"
	)
	asPNG := func(picture string, scale float64) string { return saved(t, "png", drawn(picture, scale)) }
	for i, c := range []struct{ file, flags, want string }{
		{asPNG("###/.#.", 1), "", tee},
		{asPNG("###/.#.", 1), "size=9", tee},
		{asPNG("###/.#.", 7), "size=3 whole", tee},
		{asPNG("yyy/ y ", 1), "", tee},
		{asPNG("y#y/ y ", 1), "", tee},
		{asPNG(".../ . ", 1), "", tee},
		{asPNG("fff/ f ", 1), "", tee},
		{asPNG("lll/.l.", 1), "", tee},
		{asPNG(".../#.#", 1), "invert", tee},
		{asPNG("###/y# ", 1), "threshold=50", tee},
		{asPNG("..../.##./....", 1), "whole", "    / ## /    "},
		{asPNG(house, 1), "", black},
		{asPNG(house, 70), "", black},
		{asPNG(house, 12.6), "", black},
		{saved(t, "gif", drawn(house, 3)), "", black},
		{saved(t, "jpeg", drawn(house, 21)), "", black},
		{asPNG(house, 5), "colour", "  r   / rrr  /rrrrr /nn nn /nn nnn"},
		{saved(t, "jpeg", drawn(house, 24)), "colour", "  r   / rrr  /rrrrr /nn nn /nn nnn"},
		{asPNG("r./ r", 1), "colours=2", "rw/ r"},
		{"\n .###.\r\n ..#..\r\n", "", tee},
		{"1,1,1\n,1,\n", "", tee},
		{"X X X\n. X .\n", "", tee},
		{"🟥🟦🟥\n⬜🟥⬜\n", "colour", "rbr/ r "},
	} {
		clues, note, err := fromFile(t.Context(), c.file, c.flags)
		if err != nil {
			t.Errorf("case %d: %v", i, err)
		} else if got := must.Sorted(t, clues, cluesat.Options{Limit: 2}); !slices.Equal(got, []string{puzzletest.Lines(c.want)}) || !strings.HasPrefix(note, "unique") {
			t.Errorf("case %d: %q, %q; want %s", i, got, note, c.want)
		}
	}
}

func TestFairShowsWhatItChanged(t *testing.T) {
	const twoWays = "#.\n.#"
	if _, note, _ := fromFile(t.Context(), twoWays, ""); !strings.HasPrefix(note, "multiple") || !strings.Contains(note, "leaves 4 of the 4 cells open") {
		t.Errorf("as it is: %q", note)
	}
	_, note, err := fromFile(t.Context(), twoWays, "fair")
	if err != nil || !strings.Contains(note, "line logic solves") || !strings.Contains(note, "changed 1 of the cells") {
		t.Errorf("made fair: %q, error %v", note, err)
	}
}

func TestBadPictures(t *testing.T) {
	for _, c := range []struct{ file, flags, want string }{
		{claiming(t, 1<<28), "size=30", "over the limit of 8192"},
		{claiming(t, 501), "", "png: invalid format"},
		{"BM\x00\x01", "", "not a PNG, JPEG or GIF"},
		{saved(t, "png", drawn("../..", 1)), "", "no cell"},
		{saved(t, "png", drawn("  /  ", 1)), "colour", "no cell"},
		{"abc", "colours=2", "more than 2 colours"},
		{"#", "colours=33", "from 1 to 32"},
		{"#", "colour invert", "black and white"},
	} {
		if _, _, err := fromFile(t.Context(), c.file, c.flags); !errors.Is(err, cluesat.ErrUsage) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error %v, want one with %q", err, c.want)
		}
	}
}

func FuzzPicture(f *testing.F) {
	for _, format := range []string{"png", "jpeg", "gif"} {
		f.Add(saved(f, format, drawn("###/.r ", 2)), format == "gif")
	}
	f.Add("#,.\nr,b", true)
	f.Fuzz(func(t *testing.T, file string, coloured bool) {
		c, _, err := fromFile(t.Context(), file, "size=5 colour="+strconv.FormatBool(coloured))
		if err == nil && validate(c) != nil {
			t.Fatal(validate(c))
		}
	})
}
