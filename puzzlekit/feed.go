package puzzlekit

import (
	"encoding/json"
	"strings"
)

// parseFed is parse, but also takes a line of what generate writes as JSON.
func parseFed[T any](s *Scanner, parse func(*Scanner) (T, error)) (value T, err error) {
	line, _ := s.PeekRaw(0)
	var entry struct{ Instance string }
	if !strings.HasPrefix(line.Text, `{"puzzle":`) || json.Unmarshal([]byte(line.Text), &entry) != nil || entry.Instance == "" {
		return parse(s)
	}
	s.NextRaw()
	s.Resume()
	for record, err := range Records(NewScanner("instance", strings.NewReader(entry.Instance)), parse) {
		switch {
		case err != nil:
			return value, line.Errorf("%v", err)
		case !record.Last:
			return value, line.Errorf("the instance holds more than one puzzle")
		}
		value, s.notes = record.Value, append(s.notes, record.Notes...)
	}
	return value, nil
}
