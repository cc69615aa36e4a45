package nonogram

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

// lines turns the slashes of a one-line input into line breaks. Markup and links keep their own.
func lines(text string) string {
	if strings.Contains(text, "<") || link.Is(text) {
		return text
	}
	return strings.ReplaceAll(text, "/", "\n") + "\n"
}

// readAll returns each puzzle of a file in the plain form on one line, or else its error.
func readAll(name, text string) (results []string) {
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner(name, strings.NewReader(text)), parse) {
		if err != nil {
			results = append(results, err.Error())
		} else {
			results = append(results, strings.ReplaceAll(spell(record.Value), "\n", "/"))
		}
	}
	return results
}

// gate is 3 high and 4 wide, with an empty row and an empty column, so that
// swapped sizes or a dropped line would show.
const gate = "3 4/2 1/0/1 1/1 1/1/0/1 1"

const gateElement = `<puzzle type="grid" defaultcolor="black"><title>Gate &copy; me</title>
<color name="white" char=".">fff</color><color name="black" char="X">000</color>
<clues type="columns"><line><count>1</count><count>1</count></line><line><count>1</count></line>
<line></line><line><count> 1 </count><count color="black">1</count></line></clues>
<clues type="rows"><line><count>2</count><count>1</count></line><line/>
<line><count>1</count><count>1</count></line></clues>
<solution type="goal"><image>|XX.X||....||X..X|</image></solution></puzzle>`

const gateXML = `<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset>
` + gateElement + `
</puzzleset>
`

const gateJSON = `{"rows": [[2, 1], [], [1, 1]], "columns": [[1, 1], [1], [], [1, 1]]}`

const gateNon = `width 4/height 3//rows/2,1/0/1,1//columns/1,1/1/0/1,1`

var gates = []struct{ name, text string }{
	{"plain.txt", gate},
	{"spaced.txt", "/3  4 //2\t1//0/1 1 ///1 1/1/0/1 1//"},
	{"typed-size.txt", "3 X 4/2,1/0/1;1/1 1/1/0/1\u00a01"},
	{"spreadsheet.csv", "3,4/2,1/0,/1,1/,/1,1/1,/0,/1,1"},
	{"titled.txt", "My gate/" + gate},
	{"hash-titled.txt", "# Gate/" + gate},
	{"blank-clues.txt", "3 4/2 1//1 1/1 1/1//1 1//"},
	{"gate.cwd", "3/4/2 1/0/1 1//1 1/1/0/1 1"},
	{"gate.mk", "3 4/2 1/0/1 1/#/1 1/1/0/1 1/"},
	{"blank-clues.mk", "3 4/2 1//1 1/#/1 1/1//1 1"},
	{"gate.nin", "4 3/2 1/0/1 1/1 1/1/0/1 1"},
	{"GATE.NIN", "4 3/2 1/0/1 1/1 1/1/0/1 1"},
	{"gate.non", gateNon},
	{"non-by-content", gateNon},
	{"keys.non", `title "A "gate/by me/# a comment/HEIGHT 3/Width 4/columns/1 1/1/0/1 1/rows/2 1/0/1 1//goal "110100001001"/license none`},
	{"goal-first.non", "goal/1101/0000/1001/" + gateNon + "/saved/1???/????/????"},
	{"blank-clues.non", "width 4/height 3//rows/2,1//1,1//columns/1,1/1//1,1/"},
	{"one-colour.non", "color black 000000 X/" + gateNon},
	{"gate.xml", gateXML},
	{"pandas.csv", "3,4/2.0,1.0/0.0,/1,1/1,1/1.0,/0,/1,1"},
	{"blank-clues.cwd", "3/4/2 1//1 1//1 1/1//1 1"},
	{"sizes-on-lists.non", "rows 3/2,1/0/1,1/columns 4/1,1/1/0/1,1"},
	{"sizes-first.non", "columns 4/rows 3//rows/2,1/0/1,1/columns/1,1/1/0/1,1"},
	{"only-a-goal.non", "width 4/height 3/goal 110100001001"},
	{"signs-in-title.xml", strings.Replace(gateXML, "Gate", "“1 ≤ 2” – <!-- – —— -->", 1)},
	{"only-a-goal.xml", "<puzzle><solution><image>\n|XX.X|\n|....|\n|X..X|\n</image></solution></puzzle>"},
	{"gate.g", "My gate/: rows/2 1//1 1/: columns/1 1/1//1 1/: end/Enjoy."},
	{"gate.json", `{"columns": [[1, 1], [1], [], [1, 1]],/"title": "“Gate”", "rows": [[2, 1], [0], [1, 1]]}`},
	{"ver-hor.json", `{"ver": [[2, 1], [], [1.0, 1.0]], "hor": [[1, 1], [0, 1], [null], [1, 1]], "width": 4}`},
	{"strings.json", `{"clues": {"rowClues": ["2 1", "", "1,1"], "col_hints": ["1 1", 1, 0, "1 1"]}}`},
	{"two-lists.json", `[[[2, 1], [], [1, 1]], [[1, 1], [1], [], [1, 1]]]`},
	{"generated.json", `{"puzzle": "nonogram", "instance": "3 4\n2 1\n0\n1 1\n1 1\n1\n0\n1 1"}`},
	{"link.txt", "https://puzz.link/p?nonogram/4/3/111i1112h11"},
	{"id.txt", "4x3:1.1/1//1.1/2.1//1.1"},
	{"one-line.xml", strings.ReplaceAll(gateXML, "\n", "")},
	{"latin-1.xml", strings.NewReplacer(`"1.0"`, `"1.0" encoding="ISO-8859-1"`, "&copy;", "\xa9").Replace(gateXML)},
	{"named-ink.xml", strings.NewReplacer(`defaultcolor="black"`, `defaultcolor="white"`, "<count>", `<count color="black">`).Replace(gateXML)},
	{"comments.xml", "<puzzleset><!-- <puzzle> -->" + gateElement + "<!-- <puzzle>\n--></puzzleset>\n<!-- the\nend -->"},
}

func TestEveryFormatHoldsTheSamePuzzle(t *testing.T) {
	for _, file := range gates {
		text := lines(file.text)
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.TrimRight(text, "\n")} {
			if got := readAll(file.name, saved); !slices.Equal(got, []string{gate}) {
				t.Errorf("%s: %q reads as %q", file.name, saved, got)
			}
		}
	}
}

func TestAFirstOrLastClueMayBeBlank(t *testing.T) {
	const want = "2 2/0/1/1/0"
	for _, text := range []string{"2 2//1/1/", "2/2//1/1/", "2 2//1/#/1/", "width 2/height 2/rows//1/columns/1/", "$1/1///1"} {
		if got := readAll("in", lines(text)); !slices.Equal(got, []string{want}) {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestTournamentFiles(t *testing.T) {
	const corner = "3 3/2/1/0/2/1/0"
	for text, want := range map[string][]string{
		"$1/1\t1/1/2/3/1/1":               {"3 3/3/1/1/1 1/1/2"},
		"$1/2/1//2/1//$2/2/1//2/1/":       {corner, corner},
		"$1/1/1/2":                        {"2 2/2/0/1/1"},
		"$1/2/1//2/1////$2/1/1":           {corner, "1 1/1/1"},
		"Round one/$1//1/1/1/1":           {"2 2/1/1/1/1"},
		"$1/2/2/1/1":                      {"2 2/1/1/2/2"},
		"$1/1/x/$2/1/1/1/1/1/$3/$4/1/1":   {`in:3:1: the length of a run should be a whole number, not "x"`, "in:4:1: expected as many rows as columns, but there are 5 clues in all", "in:10:1: expected as many rows as columns, but there are 0 clues in all", "1 1/1/1"},
		"$1" + strings.Repeat("/1", 1002): {"in:1:1: this puzzle is over the limit of 500 cells a side"},
	} {
		if got := readAll("in", lines(text)); !slices.Equal(got, want) {
			t.Errorf("%.40q reads as %q, want %q", text, got, want)
		}
	}
}

func TestSeveralPuzzlesInOneFile(t *testing.T) {
	for _, text := range []string{
		gate + "/" + gate,
		gate + "//" + gateNon,
		"# one/" + gate + "/# two/" + gate,
		"title One/" + gateNon + "/goal 110100001001/title Two/" + gateNon,
		gateNon + "/# two/" + gate,
		"<puzzleset>" + gateElement + gateElement + "</puzzleset>",
		gateXML + gateXML,
		"====/" + gateNon + "/title One/# a comment/====/" + gateNon + "/====",
		"[" + gateJSON + ",/" + gateJSON + "]",
		`{"puzzles": [` + gateJSON + "," + gateJSON + "]}",
		gateJSON + "/" + gateJSON,
		":/2 1//1 1/:/1 1/1//1 1/:/Another/:/2 1//1 1/:/1 1/1//1 1/:",
		gateXML + lines(gate),
	} {
		if got := readAll("in", lines(text)); !slices.Equal(got, []string{gate, gate}) {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestPuzzlesOnOneLineInAnotherEncoding(t *testing.T) {
	for _, puzzle := range []string{
		"{\"title\": \"caf\xe9\", \"rows\": [[1]], \"columns\": [[1]]}",
		"<puzzle><title>caf\xe9</title><solution><image>|X|</image></solution></puzzle>",
	} {
		read := 0
		for _, err := range puzzlekit.Records(puzzletest.Scan(puzzle+puzzle), parse) {
			if read++; err != nil || read > 2 {
				t.Fatalf("%q: puzzle %d, error %v", puzzle, read, err)
			}
		}
		if read != 2 {
			t.Errorf("%q: read %d puzzles", puzzle, read)
		}
	}
}

func TestABadPuzzleDoesNotHideTheNext(t *testing.T) {
	for _, text := range []string{
		"1 1/x/1/" + gate,
		"1 0/1/#/1/# two/" + gate,
		"2 2/1/1/# two/" + gate,
		"width 0/height 1/rows/1/columns/1/" + gateNon,
		`<puzzleset><puzzle type="triddler"/>` + gateElement + "</puzzleset>",
	} {
		if got := readAll("in", lines(text)); len(got) != 2 || !strings.HasPrefix(got[0], "in:") || got[1] != gate {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestBadInputNamesThePlaceAndTheCause(t *testing.T) {
	xmlWith := func(old, text string) string { return strings.Replace(gateXML, old, text, 1) }
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"", 1, "empty"},
		{"2 2 2/1/1/1/1", 1, "expected two sizes"},
		{"2/1 1/1/1/1", 1, "expected two sizes"},
		{"0 2/0/0", 1, "at least 1"},
		{"1000000000 5", 1, "over the limit of 500"},
		{"2 2/1/1/1", 1, "expected 4 clues"},
		{"2 2/1/1/1/1/1", 6, `unexpected "1" after the clues`},
		{"1 2/2/1/2/1 1/1/1", 5, "unexpected"},
		{"2 2//1//1/1", 4, "write 0"},
		{"2 2/1/l/1/1", 3, "whole number"},
		{"2 2/1/-1/1/1", 3, "at least 0"},
		{"2 2/1/1.5/1/1", 3, "whole number"},
		{"2 2/1 0/1/1/1", 2, "stand alone"},
		{"1 1/99999999999999999999/1", 2, "over the limit"},
		{"1 1/" + strings.Repeat("1 ", 1001) + "/1", 2, "limit of 1000 runs"},
		{"1 2/1/1/#/1", 3, "expected 1 row clues"},

		{"width 1/rows/1/columns/1", 1, `no "height"`},
		{"width 1/height 1/columns/1", 1, `no "rows"`},
		{"width 1/height 1/goal 11", 3, "the goal has 2 cells"},
		{"width 1/height 1/1/rows/1/columns/1", 3, `unexpected "1"`},
		{"width 501/height 1/rows/1/columns/1", 1, "limit of 500"},
		{"width 1/width 2/height 1/rows/1/columns/1", 2, "already given on line 1"},
		{"width 1/height 1/rows/1/1/columns/1", 5, "expected 1 clues"},
		{"width 1/height 2/rows 1/1//columns/2", 3, "height was already given"},
		{"width 1/height 2/rows/l/1/columns/2", 4, "whole number"},
		{"width 1/height 1/color a f00/color a 00f/rows/1a/columns/1a", 4, "declared twice"},
		{"2 2/1/1l/1/1", 3, `"l" is no colour`},
		{"1 2/1//1//", 3, "could divide the rows from the columns"},
		{"1/2/1//1", 1, "expected 3 clues"},
		{"#t/:/1/:/1/:", 1, "triddler"},
		{"#d/ t:^ white\\black >>/:/1t/:/1t/:", 2, "glued"},
		{`{"rows": [[1]], "columns": [[1]], "ver": [[2]]}`, 1, "rows twice"},
		{`{"rows": [[1]], "columns": [[1]], "width": 2}`, 1, "the width is 2"},
		{`{"rows": [[1.5]], "columns": [[1]]}`, 1, "whole number"},
		{`{"rows": 2, "rowClues": [[1]], "colClues": [[1]]}`, 1, "the height is 2"},
		{`{"rows": [[1]], "columns": [[1]], "rowColors": [[2]]}`, 1, "are not read"},
		{`{"rows": [[1]]}`, 1, `expected "columns"`},
		{`{"rows": [[1]],/"columns": [[1]}`, 2, "bad JSON"},
		{"https://puzz.link/p?nonogram/2/2/111.", 1, "unknown length"},
		{"https://puzz.link/p?nurikabe/2/2/1i", 1, "another kind"},
		{"2x2:1/1/1", 1, "/"},

		{xmlWith("<count>2", `<count color="white">2`), 4, "background"},
		{xmlWith("<title>", "2 1<title>"), 4, `unexpected "2 1"`},
		{xmlWith(`"grid"`, `"triddler"`), 4, "triddler"},
		{xmlWith(`"rows"`, `"se"`), 4, "triddler"},
		{xmlWith(`"rows"`, `"columns"`), 4, "one list of rows"},
		{xmlWith("<count>2", "<count>two"), 4, "row 1: the length of a run"},
		{xmlWith("<count>2", "<count>-2"), 4, "row 1: a clue may have"},
		{xmlWith("<line/>", "<line>1 1</line>"), 4, "row 2: a <line> may hold only"},
		{xmlWith("<line/>", "<line><run>1</run></line>"), 4, "row 2: a <line> may hold only"},
		{xmlWith("<line/>", strings.Repeat("<line/>", 500)), 4, "from 1 to 500"},
		{xmlWith("<line/>", "<line>"), 9, "bad XML"},
		{"<puzzle></puzzle>", 1, "needs both"},
		{"<puzzle>" + strings.Repeat(" ", maxDocument) + "<", 1, "over the limit of 16 MB"},
		{"<html></html>", 1, "no <puzzle>"},
	} {
		got := readAll("in", lines(c.text))
		if len(got) != 1 || !strings.HasPrefix(got[0], fmt.Sprintf("in:%d:", c.line)) || !strings.Contains(got[0], c.cause) {
			t.Errorf("%.60q gives %q, want an error on line %d with %q", c.text, got, c.line, c.cause)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		gateXML:                            "Gate © me",
		`title "Cat &amp; dog"/` + gateNon: "Cat & dog",
		gateNon + "/title Mine/====":       "Mine",
		"$7/1/1":                           "$7",
	} {
		for record, err := range puzzlekit.Records(puzzlekit.NewScanner("in", strings.NewReader(lines(text))), parse) {
			if err != nil || record.Name != want {
				t.Errorf("the name is %q, error %v; want %q", record.Name, err, want)
			}
		}
	}
}

func TestATitleAfterTheCluesNamesItsOwnPuzzle(t *testing.T) {
	var names []string
	for record, err := range puzzlekit.Records(puzzletest.Scan(lines(gateNon+"/title One/====/"+gateNon+"/title Two")), parse) {
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, record.Name)
	}
	if !slices.Equal(names, []string{"One", "Two"}) {
		t.Errorf("the names are %q", names)
	}
}

func TestTheDividerOfACwdFileIsNoClue(t *testing.T) {
	if got := readAll("in.cwd", lines("1/2/1//1/")); !slices.Equal(got, []string{"1 2/1/1/0"}) {
		t.Errorf("it reads as %q", got)
	}
}

func TestWhatIsPassedOverIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		gateNon + "/wrap yes":                                    `"wrap yes"`,
		gateNon + "/goal 111100001001":                           "does not fit",
		strings.Replace(gateXML, "|XX.X|", "|X.XX|", 1):          "does not fit",
		strings.Replace(gateXML, "<title>", "<wrap/><title>", 1): `"wrap"`,
		`{"givens": [1], ` + gateJSON[1:]:                        `"givens"`,
		":/1/:/1/:/2 2":                                          `"2 2"`,
	} {
		for record, err := range puzzlekit.Records(puzzletest.Scan(lines(text)), parse) {
			if err != nil || !strings.Contains(strings.Join(record.Notes, " "), want) {
				t.Errorf("%.40q: notes %q, error %v; want %s", text, record.Notes, err, want)
			}
		}
	}
}

// flags are one coloured puzzle, in which two runs touch and two do not.
var flags = []string{
	"2 3/2r 1b/1b 1b/1r 1b/1r/2b",
	"width 3/height 2/color r #e02020/color g #00ff00/color b #2040e0/rows/2r,1b/1b,1b/columns/1r,1b/1r/2b/goal rrbb0b",
	"width 3/height 2/color red E02020 r/color blue 2040E0 b/rows/red 2 blue 1/blue 1 blue 1/columns/red 1 blue 1/red 1/blue 2",
	"#d/ 0:  white/ 1:r red the usual one/ x:b #2040e0/:/2 1x/1x 1x/:/1 1x/1/2x/:",
	`{"rows": [["2r", "1b"], "1b 1b"], "columns": [["1r", "1b"], ["1r"], ["2b"]]}`,
	`<puzzle defaultcolor="red" backgroundcolor="sky"><color name="red" char="r">e02020</color><color name="sky" char="~">fff</color>
<color name="blue" char="b">2040e0</color><solution><image>|rrb||b~b|</image></solution></puzzle>`,
	`<puzzle><clues type="rows"><line><count color="red">2</count><count color="blue">1</count></line>
<line><count color="blue">1</count><count color="blue">1</count></line></clues><clues type="columns">
<line><count color="red">1</count><count color="blue">1</count></line><line><count color="red">1</count></line>
<line><count color="blue">2</count></line></clues></puzzle>`,
}

func TestEveryFormatHoldsTheSameColours(t *testing.T) {
	const want = "width 3/height 2/color r #e02020/color b #2040e0//rows/2r,1b/1b,1b//columns/1r,1b/1r/2b"
	for _, text := range flags {
		if got := readAll("in", lines(text)); !slices.Equal(got, []string{want}) {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	odd := must.Parse(t, "width 2/height 1/color 0 #102030/color a #ffffff </color b #000000 #/rows/1a,1b/columns/1a/1b")
	for _, c := range []Clues{must.Parse(t, gate), randomClues(r, 9, 10, 1), randomClues(r, 9, 20, 3), randomClues(r, 20, 60, maxColours), odd} {
		for _, form := range files {
			var file strings.Builder
			err := form.Write(&file, c)
			if errors.Is(err, cluesat.ErrUsage) && c.coloured() {
				continue
			}
			if got := readAll("in"+form.Extension, file.String()); err != nil || !slices.Equal(got, []string{strings.ReplaceAll(spell(c), "\n", "/")}) {
				t.Errorf("%s: %q reads as %q, error %v", form.Extension, &file, got, err)
			}
		}
		if again, err := Puzzle.ParseString(c.link()); !c.coloured() && (err != nil || spell(again) != spell(c)) {
			t.Errorf("%s reads back with error %v", c.link(), err)
		}
	}
}

// FuzzFormats checks that whatever is read, in any format, is a valid puzzle
// that survives being written in the plain form.
func FuzzFormats(f *testing.F) {
	for _, file := range gates {
		f.Add(file.name, lines(file.text))
	}
	for _, text := range flags {
		f.Add("in", lines(text))
	}
	f.Add("round.txt", lines("$1/2/1//2/1//$2/1/1"))
	f.Fuzz(func(t *testing.T, name, text string) {
		for record, err := range puzzlekit.Records(puzzlekit.NewScanner(name, strings.NewReader(text)), parse) {
			if err != nil {
				continue
			}
			if err := validate(record.Value); err != nil {
				t.Fatal(err)
			}
			if again, err := Puzzle.ParseString(spell(record.Value)); err != nil || spell(again) != spell(record.Value) {
				t.Fatalf("%q reads back as %q, error %v", spell(record.Value), spell(again), err)
			}
		}
	})
}

func TestARefusedTriddlerLeavesNoPuzzleBehind(t *testing.T) {
	if got := readAll("in", "#t\n"+strings.Repeat(":\n1\n", triddlerLists)); len(got) != 1 || !strings.Contains(got[0], "triddler") {
		t.Errorf("got %q, want one refusal", got)
	}
}

func TestJSONMayCountItsRowsAndColumns(t *testing.T) {
	got := readAll("in", `{"rows": 2, "cols": 1, "rowClues": [[1], [1]], "colClues": [[2]]}`)
	if want := "2 1/1/1/2"; len(got) != 1 || got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
