package masks

import "slices"

// A house holds each digit once, so a digit with just one place goes there.
type house []int

func (h house) propagate(n *network) bool {
	var once, twice, placed uint64
	for _, cell := range h {
		digits := n.state[cell]
		twice |= once & digits
		once |= digits
		if single(digits) {
			placed |= digits
		}
	}
	if hidden := once &^ twice &^ placed; hidden != 0 {
		for _, cell := range h {
			if digit := n.state[cell] & hidden; digit != 0 && (!single(digit) || !n.keep(cell, digit)) {
				return false
			}
		}
	}
	return once == 1<<len(h)-1
}

// A lock finds the locked candidates of a house.
type lock struct {
	cells  []int
	sights sights
}

func (l *lock) propagate(n *network) bool {
	var open uint64
	for _, cell := range l.cells {
		if digits := n.state[cell]; !single(digits) {
			open |= digits
		}
	}
	return open == 0 || l.sights.point(n, open)
}

// A sight is the cells outside a list that see the same part of it.
type sight struct{ outsiders, unseen []int }

type sights []sight

// sightsOf returns the ways in which other cells see two or more of these.
func (p *Problem) sightsOf(cells []int) (found sights) {
	var parts []cellSet
	all := setOf(cells)
	for other, peers := range p.peers {
		unseen := all.without(peers)
		if all.has(other) || len(cells)-unseen.len() < 2 {
			continue
		}
		at := slices.Index(parts, unseen)
		if at < 0 {
			at, parts, found = len(parts), append(parts, unseen), append(found, sight{unseen: unseen.list()})
		}
		found[at].outsiders = append(found[at].outsiders, other)
	}
	return found
}

// point takes each digit that the list must hold from the cells that see all its places there.
func (all sights) point(n *network, required uint64) bool {
	for i := range all {
		locked := required
		for _, cell := range all[i].unseen {
			locked &^= n.state[cell]
		}
		if locked == 0 {
			continue
		}
		for _, cell := range all[i].outsiders {
			if !n.keep(cell, ^locked) {
				return false
			}
		}
	}
	return true
}
