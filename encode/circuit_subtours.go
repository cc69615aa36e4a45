package encode

import "github.com/cluesat/cluesat/sat"

// subtourSteps bounds the search for subtours, and so the clauses that it makes.
const subtourSteps = 1 << 18

// A subtourSearch walks the simple paths of a graph to find its cycles.
type subtourSearch struct {
	*tour
	onPath  []bool // by node
	path    []int  // of edges
	steps   int
	clauses [][]sat.Lit
}

// subtours returns a clause against each cycle that misses the last node, or
// false if there are too many. Only movable edges can be in one: the others meet
// the two nodes that close a path, which are always joined.
func (g *tour) subtours() (clauses [][]sat.Lit, ok bool) {
	s := subtourSearch{tour: g, onPath: make([]bool, len(g.at))}
	for lowest := range len(g.at) - 1 {
		s.extend(lowest, lowest)
	}
	return s.clauses, s.steps <= subtourSteps
}

// extend finds the cycles that begin with the path from lowest to node.
func (s *subtourSearch) extend(lowest, node int) {
	s.onPath[node] = true
	for _, e := range s.at[node] {
		if s.steps++; s.steps > subtourSteps {
			break
		}
		if e >= s.movable || len(s.path) > 0 && e == s.path[len(s.path)-1] {
			continue
		}
		s.path = append(s.path, e)
		switch next := s.edges[e].other(node); {
		case next == lowest && s.path[0] <= e: // in one of its two directions
			s.forbidPath()
		case next > lowest && next < len(s.at)-1 && !s.onPath[next]:
			s.extend(lowest, next)
		}
		s.path = s.path[:len(s.path)-1]
	}
	s.onPath[node] = false
}

func (s *subtourSearch) forbidPath() {
	clause := make([]sat.Lit, len(s.path))
	for i, e := range s.path {
		clause[i] = -s.edges[e].Used
	}
	s.clauses, s.steps = append(s.clauses, clause), s.steps+len(clause)
}
