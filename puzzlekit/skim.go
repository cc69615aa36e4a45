package puzzlekit

// Skim offers the next lines to take, one by one, until it turns one down, and
// returns the number of the first. It is for inputs of millions of lines: these
// may be just as typed, and take must not keep them. Blank lines after those
// that are taken are skipped.
func (s *Scanner) Skim(take func(line []byte) bool) (first int) {
	next, ok := s.PeekRaw(0)
	first = next.Line()
	if !ok || !take([]byte(next.Text)) {
		return first
	}
	s.Resume()
	defer s.Peek()
	for s.NextRaw(); len(s.ahead) > 0; s.NextRaw() {
		if !take([]byte(s.ahead[0].Text)) {
			return first
		}
	}
	for s.scan() {
		if !take(s.lines.Bytes()) {
			s.keep()
			break
		}
	}
	return first
}
