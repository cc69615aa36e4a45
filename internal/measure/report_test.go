package measure_test

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/cluesat/cluesat/internal/measure"
)

func sampleReport() *measure.Report {
	solved := func(who string, times ...float64) measure.Result {
		return measure.Result{Contender: who, Status: measure.Solved, Times: times}
	}
	return &measure.Report{
		Cap: 8, Complete: true, Missing: []string{"absent"},
		Contenders: []measure.Entrant{{Name: "ours", Ours: true}, {Name: "<theirs>"}, {Name: "idle"}},
		Rows: []measure.Row{
			{Name: "=1+1", Group: "some", Results: []measure.Result{solved("ours", 3, 0.5, 1), solved("<theirs>", 1, 3)}},
			{Name: " @a,\"b\"\x1b[2J|", Results: []measure.Result{solved("ours", 1), {Contender: "<theirs>", Status: measure.TimedOut}}},
			{Name: "c", Results: []measure.Result{solved("ours", 4), {Contender: "<theirs>", Status: measure.Wrong, Cause: "-2 is odd"}}},
			{Name: "d", Results: []measure.Result{solved("ours", 2)}},
		},
	}
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestScoresAndRatios(t *testing.T) {
	var got struct {
		Scores []measure.Score
		Ratios []measure.Ratio
		Rows   []struct {
			Results []struct{ Median, Spread float64 }
		}
	}
	if err := json.Unmarshal([]byte(written(t, sampleReport().WriteJSON)), &got); err != nil {
		t.Fatal(err)
	}
	if first := got.Rows[0].Results[0]; first.Median != 1 || first.Spread != 2.5 {
		t.Errorf("got %+v for the times 3, 0.5 and 1", first)
	}
	near := cmpopts.EquateApprox(1e-9, 0)
	if diff := cmp.Diff([]measure.Score{
		{Contender: "ours", Tasks: 4, Solved: 4, PAR2: 2},
		{Contender: "<theirs>", Tasks: 3, Solved: 1, TimeOuts: 1, Failures: 1, PAR2: (2 + 16 + 16) / 3.0},
	}, got.Scores, near); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]measure.Ratio{
		{Group: "all tasks", Contender: "ours", Against: "<theirs>", Tasks: 2, Speedup: 4},
		{Group: "where solving decides", Contender: "ours", Against: "<theirs>", Tasks: 1, Speedup: 8},
		{Group: "some", Contender: "ours", Against: "<theirs>", Tasks: 1, Speedup: 2},
	}, got.Ratios, near); diff != "" {
		t.Error(diff)
	}
}

func TestCSVHasNoFormulas(t *testing.T) {
	records, err := csv.NewReader(strings.NewReader(written(t, sampleReport().WriteCSV))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	got := []string{records[1][1], records[3][1], records[6][slices.Index(records[0], "cause")], records[6][8]}
	if diff := cmp.Diff([]string{"'=1+1", `' @a,"b" [2J|`, "'-2 is odd", ""}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTablesSayWhatWentWrong(t *testing.T) {
	for want, write := range map[string]func(io.Writer) error{
		"over <theirs>        4.00× (2)":  sampleReport().WriteTable,
		`\[2J\| () | 1.00 s | time-out |`: sampleReport().WriteMarkdown,
	} {
		text := written(t, write)
		for _, part := range []string{want, "-2 is odd", "Not installed: absent."} {
			if !strings.Contains(text, part) || strings.Contains(text, "\x1b") {
				t.Errorf("want %q, and no escape, in:\n%s", part, text)
			}
		}
	}
}

func TestCactusIsSVGWithALegend(t *testing.T) {
	for report, want := range map[*measure.Report]string{sampleReport(): "<theirs>, 1 of 3", {Cap: 1}: "tasks solved"} {
		var svg struct {
			Labels []string `xml:"text"`
		}
		text := written(t, report.Cactus().WriteSVG)
		if err := xml.Unmarshal([]byte(text), &svg); err != nil || strings.Contains(text, "NaN") || !strings.Contains(strings.Join(svg.Labels, "\n"), want) {
			t.Errorf("want %q in (%v):\n%s", want, err, text)
		}
	}
}
