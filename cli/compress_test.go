package cli

import (
	"bytes"
	"io"
	"testing"
)

func TestUnpackingHasALimit(t *testing.T) {
	for size, fits := range map[int]bool{0: true, 1 << 20: true, freeBytes + 1<<20: false} {
		var file bytes.Buffer
		c, _ := compressionOf("a.gz")
		packer, _ := c.pack(&file)
		text := bytes.Repeat([]byte("6\n"), size/2)
		if _, err := packer.Write(text); err != nil || packer.Close() != nil {
			t.Fatal(err)
		}
		r, err := c.open(&file)
		if err != nil {
			t.Fatal(err)
		}
		got, err := io.ReadAll(r)
		if fits && (err != nil || !bytes.Equal(got, text)) || !fits && (err == nil || len(got) > 0) {
			t.Errorf("%d bytes came out as %d, with the error %v", size, len(got), err)
		}
	}
}
