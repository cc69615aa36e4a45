package fpuzzles

import (
	"slices"
	"testing"
)

const grid = `"size":4,"grid":[[{"value":1,"given":true},{"givenPencilMarks":[2,3]},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"region":null}]]`

// What is read and written keeps its givens, and gains nothing that cannot be read.
func FuzzRead(f *testing.F) {
	for _, keys := range []string{
		`"killercage":[{"cells":["R1C1","R2C1"],"value":5}],"diagonal+":true`,
		`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]}],"negative":["xv"],"xv":[{"cells":["R3C1","R3C2"],"value":"V"}]`,
		`"littlekillersum":[{"cell":"R0C1","direction":"DR","value":"6"}],"xsum":[{"cell":"R5C1","value":"6"}]`,
		`"clone":[{"cells":["R1C1"],"cloneCells":["R3C3"]}],"text":[{"cells":["R4C4"],"value":"?"}]`,
	} {
		f.Add([]byte("{" + grid + "," + keys + "}"))
	}
	f.Fuzz(func(t *testing.T, document []byte) {
		p, err := Read(document)
		if err != nil {
			return
		}
		back, err := ReadLink(Link(p))
		if err != nil || !slices.Equal(back.Givens, p.Givens) || back.Unread != nil {
			t.Errorf("%s is written as %s (%v)", document, Write(p), err)
		}
	})
}
