package grid

import "slices"

// Stand prints a clue of a kind in each of the places, with the kind's first sign.
// Its number is left unknown, to be worked out when the draft is done.
func (d *Draft) Stand(k Kind, places ...Place) {
	for _, p := range places {
		d.Put(k.unnumbered(p, k.signs()[0]))
	}
}

func (k *Kind) signs() []rune {
	if k.Signs == "" {
		return []rune{0}
	}
	return []rune(k.Signs)
}

func (k *Kind) unnumbered(at Place, sign rune) Clue {
	if k.Most == 0 {
		return Clue{at, nil, sign}
	}
	return Clue{at, []int{Unknown}, sign}
}

// Sites returns the places where a kind of clue may stand, in reading order.
func (b *Board) Sites(k Kind) (places []Place) {
	for y := -1; y <= 2*b.Height+1; y++ {
		for x := -1; x <= 2*b.Width+1; x++ {
			if k.sites()&b.site(Place{y, x}) != 0 {
				places = append(places, Place{y, x})
			}
		}
	}
	return places
}

// Host chooses the cell of a piece that is to hold its clue: a loose one that is in
// doubt, or else the one that did.
func (d *Draft) Host(piece []Place) Place {
	piece = Shuffled(d.Rand, piece)
	i := slices.IndexFunc(piece, func(p Place) bool { return d.Loose(p) && d.Doubted(p) })
	if i < 0 {
		i = slices.IndexFunc(piece, d.Before.Clued)
	}
	return piece[max(i, 0)]
}

// Tell prints a clue of a kind in each of the places that has none, with a sign
// that is true of the answer. It skips a place where none is. The numbers are
// left unknown, to be worked out when the draft is done.
func (d *Draft) Tell(k Kind, places ...Place) {
	for _, sign := range Shuffled(d.Rand, k.signs()) {
		var clues []Clue
		for _, p := range places {
			if c := k.unnumbered(p, sign); !d.Clued(p) && k.covers(d.Board, c) {
				clues = append(clues, c)
			}
		}
		for _, c := range d.try(clues, d.Genre.rules()) {
			d.erase(c.At)
		}
	}
}

// number gives each clue whose one number is unknown the least that the rules
// judge true, or else erases it. So no genre says twice what its numbers mean.
func (d *Draft) number() {
	clues := slices.DeleteFunc(d.Clues(), func(c Clue) bool { return !slices.Equal(c.Numbers, []int{Unknown}) })
	rules := d.Genre.rules()
	for more := 0; len(clues) > 0 && more <= d.Width*d.Height; more++ {
		for i, c := range clues {
			clues[i].Numbers = []int{d.kindOf(c).Least + more}
		}
		clues = d.try(clues, rules)
	}
	for _, untrue := range clues {
		d.erase(untrue.At)
	}
}

// try prints clues, and returns those that the answer breaks. To speed the next
// try, it blanks the rules that make no demand for a clue.
func (d *Draft) try(clues []Clue, rules []Rule) []Clue {
	broken := make(map[string]bool)
	names := make([]string, len(clues))
	for i, c := range clues {
		d.Put(c)
		names[i] = d.Name(c)
		broken[names[i]] = false
	}
	for i, rule := range rules {
		if rule.State == nil {
			continue
		}
		rules[i].State = nil
		rule.State(d.Board, func(c Constraint) {
			if c.Clue != "" {
				rules[i] = rule
			}
			if was, tried := broken[c.Clue]; tried && !was && c.Judge != nil {
				broken[c.Clue] = !c.Judge(d.Marks)
			}
		})
	}
	var untrue []Clue
	for i, c := range clues {
		if given := d.given(c); broken[names[i]] || given != Unknown && !d.Is(c.At, given) {
			untrue = append(untrue, c)
		}
	}
	return untrue
}
