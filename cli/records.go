package cli

import (
	"errors"
	"iter"
	"os"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A record is one puzzle, or a bundle of many.
type record = puzzlekit.Record[batch.Bundle]

// records yields each puzzle of each input. Last is set on the very last.
func (s *invocation) records(paths []string) iter.Seq2[record, error] {
	for _, path := range paths {
		if file, err := os.Stat(path); err == nil {
			s.progress.total.Add(file.Size())
		}
	}
	return func(yield func(record, error) bool) {
		left := max(len(paths), 1)
		for src, err := range s.sources(paths) {
			left--
			if err != nil {
				if !yield(record{Last: left == 0 || s.set.Changed("expr")}, err) {
					return
				}
				continue
			}
			for r, err := range batch.Bundles(s.kind, src.scanner(), s.bundles()) {
				r.Last = r.Last && left == 0
				if !yield(r, asBadInput(err)) {
					return
				}
			}
		}
	}
}

// onlyRecord yields one record, or an error. Bad input says more than that there
// is too much of it, since one damaged puzzle can look like several.
func onlyRecord(records iter.Seq2[record, error]) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		first := true
		for r, err := range records {
			if !first && err == nil {
				err = cluesat.Usagef("the input holds more than one puzzle, and this takes just one")
			}
			if r.Last || err != nil {
				r.Last = true
				yield(r, err)
				return
			}
			first = false
		}
	}
}

func asBadInput(err error) error {
	if err == nil || errors.Is(err, cluesat.ErrUsage) {
		return err
	}
	return cluesat.Usagef("%w", err)
}
