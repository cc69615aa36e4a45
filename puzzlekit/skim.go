package puzzlekit

// Skim offers the next lines to take, one by one, until it turns one down. It is
// for inputs of millions of lines: these may be just as typed, and take must not
// keep them. It returns the number of the first, and how many it has used up.
// That leaves out the one before a line that was turned down, which may belong with it.
func (s *Scanner) Skim(take func(line []byte) bool) (first, used int) {
	next, _ := s.PeekRaw(0)
	first = next.Line()
	for ; len(s.ahead) > 1; s.NextRaw() {
		if used == 0 && !take([]byte(s.ahead[0].Text)) || !take([]byte(s.ahead[1].Text)) {
			return first, used
		}
		s.Resume()
		used++
	}
	if len(s.ahead) == 0 || used == 0 && !take([]byte(s.ahead[0].Text)) {
		return first, used
	}
	held := s.ahead[0]
	last := []byte(held.Text)
	for s.scan() {
		if !take(s.lines.Bytes()) {
			s.ahead[0] = held.Reworded(string(last))
			s.ahead[0].line.number = s.count - 1
			s.keep()
			return first, used
		}
		s.Resume()
		last = append(last[:0], s.lines.Bytes()...)
		used++
	}
	s.NextRaw()
	s.Resume()
	return first, used + 1
}
