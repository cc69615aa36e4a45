package fpuzzles

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// The names that are read or can stand for no rule: in a document, in a cell and in a clue.
const (
	plainKeys = " size grid title author ruleset solution successMessage highlightConflicts" +
		" disabledlogic truecandidatesoptions fogofwar foglight "
	cellFields = " value given region givenPencilMarks c cArray" +
		" centerPencilMarks cornerPencilMarks candidates highlight highlightArray "
	clueFields = " cell cells cloneCells lines direction value values outlineC fontC baseC width fromConstraint "
)

func isAmong(names, name string) bool { return strings.Contains(names, " "+name+" ") }

func isNothing(value json.RawMessage) bool {
	return slices.Contains([]string{"null", "false", "[]", "{}", `""`}, strings.Join(strings.Fields(string(value)), ""))
}

// harmless reports whether a document's key can stand for no rule.
func harmless(key string, value json.RawMessage) bool {
	return isAmong(plainKeys, key) || isNothing(value)
}

type fields = map[string]json.RawMessage

func (r *reader) skipCellFields(grid json.RawMessage) {
	var rows [][]fields
	_ = json.Unmarshal(grid, &rows) // it has been read once
	for _, cell := range slices.Concat(rows...) {
		for _, name := range unknown(cell, cellFields) {
			if !isNothing(cell[name]) {
				r.Skip(fmt.Sprintf("the key %.30q of a cell", name))
			}
		}
	}
}

// skipClueFields counts a false too, since that may switch off a part of the rule.
func (r *reader) skipClueFields(key string, list json.RawMessage) {
	var clues []fields
	_ = json.Unmarshal(list, &clues) // it has been read once
	for _, clue := range clues {
		for _, name := range unknown(clue, clueFields) {
			if name != "unique" || string(clue[name]) != "true" { // SudokuPad's word for a cage with no repeats
				r.Skip(fmt.Sprintf("the key %.30q of a clue in %q", name, key))
			}
		}
	}
}

func unknown(object fields, known string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(object)), func(name string) bool { return isAmong(known, name) })
}

// skipProse looks in the rules as the setter worded them for those that leave no
// mark on the grid, since a setter need not switch them on.
func (r *reader) skipProse(ruleset string) {
	prose := strings.NewReplacer("'", "", "’", "", "-", "").Replace(strings.ToLower(ruleset))
	for _, rule := range [...]struct {
		kind    variant.Kind
		phrases []string
	}{
		{variant.AntiKnight, []string{"knight"}},
		{variant.AntiKing, []string{"antiking", "kings move", "king move"}},
		{variant.DisjointGroups, []string{"disjoint"}},
	} {
		if !r.Has(rule.kind) && slices.ContainsFunc(rule.phrases, func(phrase string) bool { return strings.Contains(prose, phrase) }) {
			r.Skip(fmt.Sprintf("the %v rule that only the prose states", rule.kind))
		}
	}
}
