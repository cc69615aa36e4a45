package measure

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"
)

// WriteJSON writes the report as one object, with its medians, scores and ratios.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		*Report
		Scores []Score `json:"scores"`
		Ratios []Ratio `json:"ratios,omitempty"`
	}{r, r.Scores(), r.Ratios()})
}

// MarshalJSON adds the median and the spread.
func (r Result) MarshalJSON() ([]byte, error) {
	type fields Result
	return json.Marshal(struct {
		fields
		Median float64 `json:"median,omitempty"`
		Spread float64 `json:"spread,omitempty"`
	}{fields(r), r.Median(), r.Spread()})
}

// WriteCSV writes a line for each result. The mean of a contender's par2_s is its PAR-2.
func (r *Report) WriteCSV(w io.Writer) error {
	records := [][]string{{
		"puzzle", "task", "size", "question", "instances", "contender", "status", "runs",
		"median_s", "min_s", "max_s", "par2_s", "memory_bytes", "memory_is_bound", "variables", "clauses", "cause", "cost", "mean_grade",
	}}
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }
	for _, row := range r.Rows {
		for _, result := range row.Results {
			times := []string{"", "", "", number(2 * r.Cap)}
			if len(result.Times) > 0 {
				median := number(result.Median())
				times = []string{median, number(slices.Min(result.Times)), number(slices.Max(result.Times)), median}
			}
			grade := ""
			if result.MeanGrade > 0 {
				grade = number(result.MeanGrade)
			}
			records = append(records, slices.Concat([]string{
				asText(row.Puzzle), asText(row.Name), string(row.Size), string(row.Question), strconv.Itoa(row.Instances),
				asText(result.Contender), string(result.Status), strconv.Itoa(len(result.Times)),
			}, times, []string{
				strconv.FormatInt(result.Memory, 10), strconv.FormatBool(result.MemoryIsBound),
				unlessZero(result.Variables), unlessZero(result.Clauses), asText(result.Cause), result.costs(), grade,
			}))
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	cell = printable(cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
