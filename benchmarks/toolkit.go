package benchmarks

import (
	"context"
	"embed"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/internal/measure"
)

//go:embed models
var models embed.FS

// A toolkit is a general solver, which has a model for each of some puzzles.
type toolkit struct {
	name      string // also that of its folder of models
	extension string
	find      func(context.Context) (program string)

	// call returns the arguments and the files of one process.
	call func(model string, d data, job measure.Job) measure.Call

	// read returns how many answers there were, and x for each that was shown.
	read func(out measure.Output, length int) (found int, shown [][]int, err error)
}

var errNoVerdict = errors.New("no verdict")

func (t toolkit) model(name string) string {
	text, _ := models.ReadFile("models/" + t.name + "/" + name + t.extension)
	return string(text)
}

func (t toolkit) peer() measure.Peer {
	known := slices.DeleteFunc(translators(), func(tr translator) bool { return t.model(tr.puzzle) == "" })
	puzzles := each(known, func(tr translator) string { return tr.puzzle })
	return measure.Peer{Name: t.name, Puzzles: puzzles, Find: func(ctx context.Context) func(measure.Job) []measure.Call {
		program := t.find(ctx)
		if program == "" {
			return nil
		}
		return func(job measure.Job) []measure.Call {
			i := slices.Index(puzzles, job.Kind.About().Name)
			// The models find one optimal answer, and do not list the others.
			if i < 0 || job.Size == bulk || job.Size == huge || job.Kind.Abilities().Cost && job.Question != measure.One {
				return nil
			}
			return t.calls(program, known[i], job)
		}
	}}
}

// calls returns a process for each instance.
func (t toolkit) calls(program string, tr translator, job measure.Job) (calls []measure.Call) {
	const maxLiterals = 1 << 26 // past this, even the data would take gigabytes
	for _, instance := range job.Instances {
		if instance.Size() > maxLiterals {
			return nil
		}
		translated, err := tr.translate(instance)
		if err != nil || translated.data == nil {
			return nil
		}
		call := t.call(t.model(tr.puzzle), translated.data, job)
		call.Program = program
		call.Read = func(out measure.Output) ([]measure.Reply, error) {
			found, shown, err := t.read(out, translated.length)
			reply := measure.Reply{Found: big.NewInt(int64(found))}
			for i := 0; i < len(shown) && err == nil && job.Question != measure.Count; i++ {
				answer := translated.answer(shown[i])
				reply.Answers, err = append(reply.Answers, answer.text), answer.err
			}
			return []measure.Reply{reply}, err
		}
		calls = append(calls, call)
	}
	return calls
}

// numbersIn returns the natural numbers in a text, whatever lies between them.
func numbersIn(text string) []int {
	return each(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), func(digits string) int {
		n, _ := strconv.Atoi(digits) // one that is too long is still a wrong number
		return n
	})
}

// listsIn returns the numbers of each line that is a list in square brackets.
func listsIn(text string) (lists [][]int) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "[") {
			lists = append(lists, numbersIn(line))
		}
	}
	return lists
}
