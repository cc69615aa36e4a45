package gophersat

// subsume tries each new clause against the others. It removes those that contain
// it, and strengthens those that do but for one negated literal.
func (p *simplifier) subsume() {
	const maxOccurrences = 500
	for len(p.unused) > 0 && !p.refuted && p.effort.Spend(1) {
		c := p.unused[len(p.unused)-1]
		p.unused = p.unused[:len(p.unused)-1]
		lits := p.litsOf(c)
		if len(lits) == 0 {
			continue
		}
		rarest := lits[0]
		for _, l := range lits {
			if p.frequency(l) < p.frequency(rarest) {
				rarest = l
			}
		}
		if p.frequency(rarest) > maxOccurrences {
			continue
		}
		p.markSigns(lits)
		p.subsumeAmong(c, p.occurs[rarest])
		p.subsumeAmong(c, p.occurs[rarest.not()])
		p.unmark(lits)
		p.applyFacts()
	}
}

func (p *simplifier) frequency(l lit) int32 { return p.counts[l] + p.counts[l.not()] }

// subsumeAmong needs the literals of c to be marked.
func (p *simplifier) subsumeAmong(c ref, others []ref) {
	p.effort.Spend(len(others))
	small := p.entries[c]
	for _, other := range others {
		if e := p.entries[other]; small.signature&^e.signature != 0 || e.size < small.size || other == c {
			continue
		}
		same, negated := uint32(0), noLit
		for _, l := range p.litsOf(other) {
			switch p.agreement(l) {
			case 1:
				same++
			case -1:
				negated = l
			}
		}
		if same == small.size {
			p.remove(other)
		} else if same == small.size-1 && negated != noLit {
			p.strengthen(other, negated)
		}
	}
}
