package draw

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
)

// A pdfFile is numbered objects, from 1 (ISO 32000-1, section 7.5). It is written
// here because the PDF libraries that we measured slow every start of the command.
type pdfFile struct{ objects []string }

// add returns a reference to a new object.
func (f *pdfFile) add(format string, args ...any) string {
	f.objects = append(f.objects, fmt.Sprintf(format, args...))
	return reference(len(f.objects))
}

func reference(object int) string { return fmt.Sprintf("%d 0 R", object) }

// addStream compresses data, and puts the given entries in its dictionary.
func (f *pdfFile) addStream(entries string, data []byte) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer cannot fail
	_ = w.Close()
	return f.add("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

func (f *pdfFile) write(w io.Writer, catalog, info string) error {
	var file, index bytes.Buffer
	file.WriteString("%PDF-1.5\n%\xe2\xe3\xcf\xd3\n")
	for i, object := range f.objects {
		fmt.Fprintf(&index, "%010d 00000 n \n", file.Len())
		fmt.Fprintf(&file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(&file, "xref\n0 %[1]d\n0000000000 65535 f \n%[2]strailer\n<</Size %[1]d/Root %[3]s/Info %[4]s>>\nstartxref\n%[5]d\n%%%%EOF\n",
		len(f.objects)+1, &index, catalog, info, file.Len())
	_, err := file.WriteTo(w)
	return err
}

// utf16Hex spells text in digits alone, so none of it can be taken for an operator.
func utf16Hex(text string) string {
	var digits strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&digits, "%04X", unit)
	}
	return digits.String()
}

// writePDF writes pages that measure the given number of millimetres.
func writePDF(w io.Writer, title string, paper PaperSize, pages []*pdfPage, fonts *typefaces) error {
	const pointsPerMillimetre = 72 / 25.4
	var f pdfFile
	tree := f.add("") // filled in once its pages have numbers
	var kids []string
	for _, page := range pages {
		downwards := fmt.Appendf(nil, "%.5[1]f 0 0 -%.5[1]f 0 %.2[2]f cm 1 J 1 j\n", pointsPerMillimetre, paper.Height*pointsPerMillimetre)
		contents := f.addStream("", append(downwards, page.Bytes()...))
		kids = append(kids, f.add("<</Type/Page/Parent %s/Contents %s>>", tree, contents))
	}
	resources := fonts.addTo(&f)
	f.objects[0] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 %.2f %.2f]/Resources<</Font<<%s>>>>>>",
		len(kids), strings.Join(kids, " "), paper.Width*pointsPerMillimetre, paper.Height*pointsPerMillimetre, resources)
	return f.write(w, f.add("<</Type/Catalog/Pages %s>>", tree), f.add("<</Title<FEFF%s>>>", utf16Hex(title)))
}
