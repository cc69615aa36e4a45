package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/sat/outside"
)

// benchEngines returns a contender for each engine and encoding. They run this very program.
func (s *invocation) benchEngines() (contenders []measure.Contender, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("cannot find this program to time it: %w", err)
	}
	names, encodings := s.benchFlags.engines, []string{""}
	if len(s.benchFlags.encodings) > 0 {
		encodings = nil
	}
	for _, joined := range s.benchFlags.encodings {
		encodings = append(encodings, strings.ReplaceAll(joined, "+", ","))
		if _, err := parseEncodings(encodings[len(encodings)-1]); err != nil {
			return nil, err
		}
	}
	switch {
	case len(names) > 0:
	case len(s.benchFlags.encodings) > 0:
		names = []string{string(cluesat.Gophersat)}
	default:
		names = []string{string(cluesat.Auto), string(cluesat.Gophersat), string(cluesat.Native)}
	}
	for _, name := range names {
		engine, err := findEngine(name)
		if err != nil {
			return nil, err
		}
		for _, encoding := range encodings {
			if engine == cluesat.Native {
				encoding = ""
			}
			c := measure.Engine(self, engine, encoding)
			if !slices.ContainsFunc(contenders, func(other measure.Contender) bool { return other.Name == c.Name }) {
				contenders = append(contenders, c)
			}
		}
	}
	return contenders, nil
}

// findEngine makes sure that an outside solver is there, and will be from any folder.
func findEngine(name string) (cluesat.Engine, error) {
	engine, err := parseEngine(name)
	if err != nil || slices.Contains([]cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native, cluesat.BDD}, engine) {
		return engine, err
	}
	if _, err = outside.Find(name); err != nil {
		return "", cluesat.Usagef("%w", err)
	}
	if filepath.Base(name) != name {
		name, err = filepath.Abs(name)
	}
	return cluesat.Engine(name), err
}

// benchPeers returns the chosen peers that are installed, and the names of the rest.
func (s *invocation) benchPeers(ctx context.Context, peers []measure.Peer, tasks []measure.Task) (found []measure.Contender, missing []string, err error) {
	chosen := s.benchFlags.peers
	if len(chosen)+len(s.benchFlags.engines)+len(s.benchFlags.encodings) == 0 {
		chosen = []string{"all"}
	}
	names := []string{"all", "none"}
	for _, peer := range peers {
		names = append(names, peer.Name)
	}
	if err := vetChoices("peer", names, chosen...); err != nil {
		return nil, nil, err
	}
	for _, peer := range peers {
		contender := measure.Contender{Name: peer.Name, Generates: peer.Generates}
		knows := func(t measure.Task) bool { return slices.Contains(peer.Puzzles, t.Kind.About().Name) }
		suits := s.kind == nil || slices.ContainsFunc(tasks, knows)
		asked := slices.ContainsFunc(tasks, func(t measure.Task) bool { return contender.Takes(t.Question) })
		switch named := slices.Contains(chosen, peer.Name); {
		case named && !suits:
			return nil, nil, cluesat.Usagef("%s solves only %s", peer.Name, strings.Join(peer.Puzzles, ", "))
		case !named && (!suits || !asked || !slices.Contains(chosen, "all")):
			continue
		}
		if contender.Calls = peer.Find(ctx); contender.Calls != nil {
			found = append(found, contender)
		} else {
			missing = append(missing, peer.Name)
		}
	}
	return found, missing, ctx.Err()
}

func vetChoices[Name ~string](what string, choices []Name, typed ...string) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	for _, name := range typed {
		if !slices.Contains(names, name) {
			return unknown(what, name, names)
		}
	}
	return nil
}
