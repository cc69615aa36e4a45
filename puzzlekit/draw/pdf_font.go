package draw

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typefaces are the fonts of one PDF file. The Go fonts are embedded, and cover
// Latin, Greek and Cyrillic. Chinese, Japanese and Korean are left to the fonts
// that PDF readers supply. Any other letter shows as a box, but can be copied.
type typefaces struct {
	regular, bold *embeddedFont
	supplied      []suppliedFont
	boxed         bool // whether any letter shows as a box
}

// glyphUnits is the height of a font in PDF's glyph space.
const glyphUnits = 1000

func newTypefaces() (_ *typefaces, err error) {
	t := new(typefaces)
	if t.regular, err = newEmbeddedFont("GoRegular", goregular.TTF); err != nil {
		return nil, err
	}
	t.bold, err = newEmbeddedFont("GoBold", gobold.TTF)
	return t, err
}

func (t *typefaces) embedded(bold bool) *embeddedFont {
	if bold {
		return t.bold
	}
	return t.regular
}

// width measures text in a font of height 1.
func (t *typefaces) width(text string, bold bool) (width float64) {
	for _, r := range graphic(text) {
		if eastAsian(r) {
			width++
		} else {
			width += float64(t.embedded(bold).glyph(r).advance) / glyphUnits
		}
	}
	return width
}

// show returns the operators that set text.
func (t *typefaces) show(text string, bold bool) string {
	var operators []byte
	for _, r := range graphic(text) {
		if eastAsian(r) {
			operators = fmt.Appendf(operators, "/%s 1 Tf<%s>Tj", t.supply(text), utf16Hex(string(r)))
			continue
		}
		face := t.embedded(bold)
		g := face.glyph(r)
		t.boxed = t.boxed || g.index == 0
		operators = fmt.Appendf(operators, "/%s 1 Tf<%04X>Tj", face.name, g.code)
	}
	return string(operators)
}

// addTo adds the fonts to a file, and returns the entries that name them.
func (t *typefaces) addTo(f *pdfFile) (entries string) {
	for _, face := range []*embeddedFont{t.regular, t.bold} {
		if len(face.used) > 0 {
			entries += fmt.Sprintf("/%s %s", face.name, face.addTo(f))
		}
	}
	for _, face := range t.supplied {
		entries += fmt.Sprintf("/%s %s", face.name, face.addTo(f))
	}
	return entries
}

// An embeddedFont gives each character a code of its own as it is first met.
type embeddedFont struct {
	name   string
	file   []byte
	parsed *sfnt.Font
	glyphs map[rune]glyph
	used   []rune // by code, from 1
}

type glyph struct {
	code, advance int
	index         sfnt.GlyphIndex // 0 is the box
}

func newEmbeddedFont(name string, file []byte) (*embeddedFont, error) {
	parsed, err := sfnt.Parse(file)
	return &embeddedFont{name: name, file: file, parsed: parsed, glyphs: make(map[rune]glyph)}, err
}

func (e *embeddedFont) glyph(r rune) glyph {
	if _, met := e.glyphs[r]; !met {
		index, _ := e.parsed.GlyphIndex(nil, r) // the Go fonts are sound
		advance, _ := e.parsed.GlyphAdvance(nil, index, fixed.I(glyphUnits), font.HintingNone)
		e.used = append(e.used, r)
		e.glyphs[r] = glyph{len(e.used), advance.Round(), index}
	}
	return e.glyphs[r]
}

const fontMetrics = "/Flags 4/FontBBox[-250 -300 1200 1100]/ItalicAngle 0/Ascent 900/Descent -210/CapHeight 720/StemV 80"

func (e *embeddedFont) addTo(f *pdfFile) string {
	var widths, meanings strings.Builder
	indices := []byte{0, 0}
	for _, r := range e.used {
		g := e.glyphs[r]
		indices = binary.BigEndian.AppendUint16(indices, uint16(g.index))
		fmt.Fprint(&widths, g.advance, " ")
		fmt.Fprintf(&meanings, "1 beginbfchar <%04X> <%s> endbfchar\n", g.code, utf16Hex(string(r)))
	}
	toUnicode := f.addStream("", fmt.Appendf(nil, "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"+
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <FFFF> endcodespacerange\n"+
		"%sendcmap CMapName currentdict /CMap defineresource pop end end", &meanings))
	descriptor := f.add("<</Type/FontDescriptor/FontName/%s%s/FontFile2 %s>>",
		e.name, fontMetrics, f.addStream(fmt.Sprint("/Length1 ", len(e.file)), e.file))
	glyphs := f.add("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/FontDescriptor %s/W[1[%s]]/CIDToGIDMap %s>>", e.name, descriptor, &widths, f.addStream("", indices))
	return f.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>", e.name, glyphs, toUnicode)
}

// A suppliedFont is one of Adobe's for East Asian text, which a reader finds or stands in for.
type suppliedFont struct{ name, encoding, collection string }

func eastAsian(r rune) bool {
	const punctuation, katakanaEnd, wideForms, wideFormsEnd = 0x3000, 0x30ff, 0xff01, 0xff60
	return unicode.In(r, unicode.Han, unicode.Hangul) || r >= punctuation && r <= katakanaEnd || r >= wideForms && r <= wideFormsEnd
}

// supply returns the name of the font for the language that text is in.
func (t *typefaces) supply(text string) string {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	face := suppliedFont{"STSong-Light", "UniGB-UTF16-H", "GB1"}
	if has(unicode.Hiragana, unicode.Katakana) {
		face = suppliedFont{"HeiseiKakuGo-W5", "UniJIS-UTF16-H", "Japan1"}
	} else if has(unicode.Hangul) {
		face = suppliedFont{"HYGoThic-Medium", "UniKS-UTF16-H", "Korea1"}
	}
	if !slices.Contains(t.supplied, face) {
		t.supplied = append(t.supplied, face)
	}
	return face.name
}

func (s suppliedFont) addTo(f *pdfFile) string {
	descriptor := f.add("<</Type/FontDescriptor/FontName/%s%s>>", s.name, fontMetrics)
	glyphs := f.add("<</Type/Font/Subtype/CIDFontType0/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(%s)/Supplement 2>>/FontDescriptor %s>>",
		s.name, s.collection, descriptor)
	return f.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/%s/DescendantFonts[%s]>>", s.name, s.encoding, glyphs)
}
