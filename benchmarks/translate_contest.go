package benchmarks

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzles/checkers"
	"github.com/cluesat/cluesat/puzzles/date"
	"github.com/cluesat/cluesat/puzzles/hotkeys"
	"github.com/cluesat/cluesat/puzzles/ip"
	"github.com/cluesat/cluesat/puzzles/matchsticks"
	"github.com/cluesat/cluesat/puzzles/names"
	"github.com/cluesat/cluesat/puzzles/phone"
	"github.com/cluesat/cluesat/puzzles/quiz"
)

func contestTranslators() []translator {
	return []translator{
		translatorOf(phone.Puzzle, translatePhone),
		translatorOf(quiz.Puzzle, translateQuiz),
		translatorOf(hotkeys.Puzzle, translateHotkeys),
		translatorOf(matchsticks.Puzzle, translateMatchsticks),
		translatorOf(checkers.Puzzle, translateCheckers),
		translatorOf(date.Puzzle, translateDate),
		translatorOf(ip.Puzzle, translateIP),
		translatorOf(names.Puzzle, translateNames),
	}
}

// x holds the digits.
func translatePhone(in phone.Instance) translation[phone.Number] {
	return translation[phone.Number]{
		data{
			"left":  each(in.Relations, func(r phone.Relation) int { return r.Left }),
			"right": each(in.Relations, func(r phone.Relation) int { return r.Right }),
			"sign":  each(in.Relations, func(r phone.Relation) int { return int(r.Sign) }),
		},
		phone.Length,
		func(x []int) phone.Number { return phone.Number(x) },
	}
}

// x is 1 for each yes in the key. A sheet has 1 for yes and -1 for no, so its sum
// over the key is the score less the number of noes.
func translateQuiz(in quiz.Instance) translation[quiz.Sheet] {
	sheets, totals := zeros(len(in.Pupils), in.Questions), make([]int, len(in.Pupils))
	for i, pupil := range in.Pupils {
		totals[i] = pupil.Score
		for q := range in.Questions {
			sheets[i][q] = 1
			if !pupil.Sheet.Yes(q) {
				sheets[i][q], totals[i] = -1, totals[i]-1
			}
		}
	}
	return translation[quiz.Sheet]{
		data{"pupils": len(in.Pupils), "questions": in.Questions, "sheets": sheets, "total": totals},
		in.Questions,
		func(x []int) (key quiz.Sheet) {
			for q, yes := range x {
				key |= quiz.Sheet(yes) << q
			}
			return key
		},
	}
}

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// numbered turns each character into its place among symbols, from 1.
func numbered(text, symbols string) []int {
	return each([]rune(text), func(r rune) int { return 1 + strings.IndexRune(symbols, r) })
}

// unnumbered undoes numbered. It drops zeros, and has ? for what is out of range.
func unnumbered(numbers []int, symbols string) string {
	var text []byte
	for _, n := range numbers {
		if 0 < n && n <= len(symbols) {
			text = append(text, symbols[n-1])
		} else if n != 0 {
			text = append(text, '?')
		}
	}
	return string(text)
}

// x holds the letter of each caption's key, or 0.
func translateHotkeys(in hotkeys.Instance) translation[hotkeys.Keys] {
	position := each(in.Captions, func(caption string) []int { return numbered(alphabet, caption) })
	return translation[hotkeys.Keys]{
		data{"captions": len(position), "longest": slices.Max(slices.Concat(position...)), "position": position},
		len(position),
		func(x []int) hotkeys.Keys {
			return each(x, func(letter int) byte { return (unnumbered([]int{letter}, alphabet) + "\x00")[0] })
		},
	}
}

// x holds the copies of each block, the smallest first.
func translateMatchsticks(in matchsticks.Instance) translation[matchsticks.Set] {
	blocks := []matchsticks.Block{{A: 1, B: 1}}
	for a := 1; a <= in.Matches; a++ {
		for b := (matchsticks.Block{A: a, B: max(a, 2)}); b.Matches() <= in.Matches; b.B++ {
			blocks = append(blocks, b)
		}
	}
	slices.SortStableFunc(blocks, func(a, b matchsticks.Block) int { return a.Matches() - b.Matches() })
	return translation[matchsticks.Set]{
		data{"matches": in.Matches, "blocks": len(blocks), "cost": each(blocks, matchsticks.Block.Matches)},
		len(blocks),
		func(x []int) (set matchsticks.Set) {
			for i, copies := range x {
				for range min(copies, in.Matches+1) {
					set = append(set, blocks[i])
				}
			}
			return set
		},
	}
}

// x holds the day, the month and the year.
func translateDate(d date.Date) translation[date.Date] {
	return translation[date.Date]{
		data{"day": d.Day, "month": d.Month, "year": d.Year},
		3,
		func(x []int) date.Date { return date.Date{Day: x[0], Month: x[1], Year: x[2]} },
	}
}

// x holds the address's symbols.
func translateIP(pieces ip.Pieces) translation[string] {
	const symbols = "0123456789."
	length := len(strings.Join(pieces, ""))
	return translation[string]{
		data{
			"length": length,
			"size":   each(pieces, func(piece string) int { return len(piece) }),
			"pieces": padded(each(pieces, func(piece string) []int { return numbered(piece, symbols) })),
		},
		length,
		func(x []int) string { return unnumbered(x, symbols) },
	}
}

// x holds the letters, and then zeros.
func translateNames(r names.Range) translation[string] {
	bound := func(name string) []int { return numbered(name+strings.Repeat(" ", r.Length-len(name)), " "+alphabet) }
	return translation[string]{
		data{"length": r.Length, "after": bound(r.After), "before": bound(r.Before)},
		r.Length,
		func(x []int) string { return unnumbered(x, alphabet) },
	}
}
