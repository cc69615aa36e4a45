package nonogram

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
)

func TestGeneratedPuzzlesHaveOneSolution(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, size := range []image.Point{{}, {1, 1}, {2, 2}, {7, 3}, {20, 45}} {
		c, err := generate(t.Context(), cluesat.Recipe{Width: size.X, Height: size.Y, Rand: r})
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

// pngOf draws rows of text with scale pixels a cell: # is navy, . is yellow, and a space is clear.
func pngOf(t testing.TB, picture string, scale int) []byte {
	t.Helper()
	rows := strings.Split(picture, "/")
	inks := map[byte]color.NRGBA{'#': {B: 128, A: 255}, '.': {R: 255, G: 255, A: 255}}
	img := image.NewNRGBA(image.Rect(0, 0, scale*len(rows[0]), scale*len(rows)))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.SetNRGBA(x, y, inks[rows[y/scale][x/scale]])
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// claiming returns a tiny PNG file whose header claims another width.
func claiming(t testing.TB, width uint32) []byte {
	file := pngOf(t, "#", 1)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestCluesFromAPicture(t *testing.T) {
	for _, c := range []struct {
		file          []byte
		size          int
		want, verdict string
	}{
		{pngOf(t, "###/.# ", 1), 0, "2 3/3/1/1/2/1", "unique"},
		{pngOf(t, "###/.# ", 1), 9, "2 3/3/1/1/2/1", "unique"},
		{pngOf(t, "###/.# ", 7), 3, "2 3/3/1/1/2/1", "unique"},
		{pngOf(t, "# / #", 1), 0, "2 2/1/1/1/1", "multiple"},
		{claiming(t, 501), 0, "--size shrinks it", ""},
		{claiming(t, 1<<28), 30, "over the limit of 4096", ""},
		{[]byte("GIF89a, and so on"), 0, "not a PNG", ""},
	} {
		path, note := filepath.Join(t.TempDir(), "picture.png"), ""
		if err := os.WriteFile(path, c.file, 0o600); err != nil {
			t.Fatal(err)
		}
		clues, err := generate(t.Context(), cluesat.Recipe{
			Width: c.size, Height: c.size, Flags: map[string]string{fromFlag: path}, Note: func(text string) { note = text },
		})
		switch {
		case c.verdict == "":
			if !errors.Is(err, cluesat.ErrUsage) || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error %v, want one with %q", err, c.want)
			}
		case err != nil || spell(clues)+"\n" != lines(c.want) || !strings.HasPrefix(note, c.verdict):
			t.Errorf("%q, %q, error %v; want %s, %s", spell(clues), note, err, c.want, c.verdict)
		}
	}
}

func FuzzPNG(f *testing.F) {
	f.Add(pngOf(f, "###/.# ", 2))
	f.Add(claiming(f, 1<<28))
	f.Fuzz(func(t *testing.T, file []byte) {
		img, err := decodePNG(bytes.NewReader(file), false)
		if err != nil {
			return
		}
		cells := shrink(img.Bounds().Size(), image.Pt(5, 5))
		p, err := darkCells(t.Context(), img, cells)
		if err = errors.Join(err, validate(cluesOf(cells.X, p))); err != nil {
			t.Fatal(err)
		}
	})
}
