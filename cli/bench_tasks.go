package cli

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
)

// benchTasks returns the user's inputs as tasks, or else the chosen part of the suite.
func (s *invocation) benchTasks(ctx context.Context, suite []measure.Task) (tasks []measure.Task, err error) {
	b := s.benchFlags
	if len(s.args) > 0 {
		if s.kind, err = s.findPuzzle(s.args[0]); err != nil {
			return nil, err
		}
		s.args = s.args[1:]
	}
	if b.question != "" {
		if err := vetChoices("question", measure.Questions(), b.question); err != nil {
			return nil, err
		}
	}
	question := measure.Question(b.question)
	switch hasInput := len(s.args) > 0 || s.set.Changed("expr"); {
	case !hasInput:
		tasks, err = s.suiteTasks(suite)
	case s.kind == nil:
		err = s.wrongArgs()
	case s.set.Changed("size") || s.set.Changed("seed") || question == measure.Generate:
		err = cluesat.Usagef("--size, --seed and --question generate are for the built-in suite, not for your own input")
	default:
		tasks, err = s.inputTasks(ctx)
	}
	if err != nil {
		return nil, err
	}
	for i := range tasks {
		tasks[i].Question = cmp.Or(question, tasks[i].Question)
	}
	tasks = slices.DeleteFunc(tasks, func(t measure.Task) bool {
		return !strings.Contains(t.Title(), b.match) || !t.Question.Suits(t.Kind)
	})
	if len(tasks) == 0 {
		return nil, cluesat.Usagef("that leaves no task to measure")
	}
	return tasks, nil
}

func (s *invocation) suiteTasks(suite []measure.Task) ([]measure.Task, error) {
	sizes, generating := s.benchFlags.sizes, s.benchFlags.question == string(measure.Generate)
	if err := vetChoices("size", measure.Sizes(), sizes...); err != nil {
		return nil, err
	}
	tasks := slices.DeleteFunc(slices.Clone(suite), func(t measure.Task) bool {
		return s.kind != nil && t.Kind.About().Name != s.kind.About().Name || generating != (t.Question == measure.Generate)
	})
	if len(tasks) == 0 {
		return nil, cluesat.Usagef("there are no built-in instances; give a puzzle and files, as in: %s bench PUZZLE FILE", s.Name)
	}
	return slices.DeleteFunc(tasks, func(t measure.Task) bool {
		return (len(sizes) > 0 || t.Size == measure.Huge) && !slices.Contains(sizes, string(t.Size))
	}), nil
}

// inputTasks reads all the input before anything is timed. A bad file ends the
// run, unless it was only found in a folder, which may well hold notes too.
func (s *invocation) inputTasks(ctx context.Context) (tasks []measure.Task, err error) {
	paths, err := withFoldersOpened(s.args)
	if err != nil {
		return nil, err
	}
	next := 0
	for src, err := range s.sources(paths) {
		var more []measure.Task
		if err == nil {
			more, err = s.readTasks(ctx, src)
		}
		switch {
		case err == nil:
			tasks = append(tasks, more...)
		case ctx.Err() == nil && !s.set.Changed("expr") && !slices.Contains(s.args, paths[next]):
			s.screen.complain("skipped: " + err.Error() + "\n")
		default:
			return nil, err
		}
		next++
	}
	return tasks, nil
}

func withFoldersOpened(args []string) (paths []string, err error) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			paths = append(paths, arg)
			continue
		}
		entries, err := os.ReadDir(arg)
		if err != nil {
			return nil, cluesat.Usagef("cannot read %s: %w", arg, withoutPath(err))
		}
		before := len(paths)
		for _, entry := range entries {
			path := filepath.Join(arg, entry.Name())
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && entry.Name()[0] != '.' {
				paths = append(paths, path)
			}
		}
		if len(paths) == before {
			return nil, cluesat.Usagef("the folder %s holds no files", arg)
		}
	}
	return paths, nil
}

// readTasks returns a task for each kind of puzzle in the input, or with --each one for each puzzle.
func (s *invocation) readTasks(ctx context.Context, src source) (tasks []measure.Task, err error) {
	var kinds []cluesat.Kind
	all := make(map[cluesat.Kind][]cluesat.Instance)
	for r, err := range s.kind.Instances(src.scanner()) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			return nil, asBadInput(err)
		}
		for _, note := range r.Notes {
			s.screen.print(note + "\n")
		}
		kind := s.kind
		if kind.About().Name == linkName {
			kind = r.Value.Kind()
		}
		if s.benchFlags.each {
			tasks = append(tasks, taskOf(kind, r.Name, r.Value))
		} else if all[kind] = append(all[kind], r.Value); len(all[kind]) == 1 {
			kinds = append(kinds, kind)
		}
	}
	for _, kind := range kinds {
		tasks = append(tasks, taskOf(kind, src.name, all[kind]...))
	}
	return tasks, nil
}

func taskOf(kind cluesat.Kind, name string, instances ...cluesat.Instance) measure.Task {
	return measure.Task{
		Kind: kind, Name: name, Question: measure.UsualQuestion(kind, instances[0]),
		Make: func(context.Context, *rand.Rand) ([]cluesat.Instance, error) { return instances, nil },
	}
}
