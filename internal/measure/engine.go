package measure

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/sat"
)

// Engine returns the contender that runs program, which has cluesat's commands,
// on one engine. The encoding is a value for --encoding, or empty.
func Engine(program string, engine cluesat.Engine, encoding string) Contender {
	name, flags := string(engine), []string{"--jobs", "1", "--engine", string(engine)}
	if encoding != "" {
		name += "/" + strings.ReplaceAll(encoding, ",", "+")
		flags = append(flags, "--encoding", encoding)
	}
	return Contender{Name: name, Ours: true, Calls: func(job Job) (calls []Call) {
		switch {
		case engine == cluesat.Native && !job.Kind.Abilities().Native, engine == cluesat.BDD && job.Question != Count:
		case job.Question.solves():
			calls = []Call{solveCall(job, flags)}
		case name == string(cluesat.Auto):
			calls = commandCalls(job)
		}
		for i := range calls {
			calls[i].Program = program
		}
		return calls
	}}
}

// solveCall asks the job's question as a script would.
func solveCall(job Job, flags []string) Call {
	args := slices.Concat([]string{"solve", job.Kind.About().Name}, flags)
	switch job.Question {
	case Count:
		args[0] = "count"
	case All:
		args = append(args, "--all")
	default:
		args = append(args, "--limit", strconv.Itoa(job.Question.Limit()))
	}
	if len(job.Instances) > 1 && job.Kind.Abilities().Line && job.Question.Limit() > 0 {
		var text strings.Builder
		for _, in := range job.Instances {
			text.WriteString(in.Line(nil) + "\n")
		}
		return ownCall(text.String(), readLines, append(args, "--format", "line")...)
	}
	if len(job.Instances) == 1 {
		args = append(args, "--stats")
	}
	read := func(out Output) ([]Reply, error) { return readObjects(out, job.Question) }
	return ownCall(spelled(job.Instances), read, append(args, "--format", "json")...)
}

// spelled returns the instances as one input.
func spelled(instances []cluesat.Instance) string {
	if len(instances) == 1 {
		return instances[0].String() + "\n"
	}
	var text strings.Builder
	for i, in := range instances {
		fmt.Fprintf(&text, "# %d\n%s\n", i+1, in)
	}
	return text.String()
}

// ownCall runs one of cluesat's commands on an input.
func ownCall(input string, read func(Output) ([]Reply, error), args ...string) Call {
	const file = "instances.txt"
	return Call{Args: append(args, file), Files: map[string]string{file: input}, Read: unlessFailed(read)}
}

// unlessFailed adds what cluesat's exit code says to a reading of its output.
func unlessFailed(read func(Output) ([]Reply, error)) func(Output) ([]Reply, error) {
	return func(out Output) ([]Reply, error) {
		const answered, unknown = 0, 3
		replies, err := read(out)
		switch out.ExitCode {
		case answered:
			return replies, err
		case unknown:
			return replies, sat.ErrGaveUp
		default:
			return replies, errors.New("no answer")
		}
	}
}

func readObjects(out Output, question Question) (replies []Reply, err error) {
	for line := range strings.Lines(out.Stdout) {
		var object struct {
			Solutions []string
			Count     string
			Best      *struct{ Solution string }
		}
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			return nil, err
		}
		reply := Listed(object.Solutions...)
		switch {
		case object.Best != nil:
			reply = Listed(object.Best.Solution)
		case question == Count:
			reply.Found, _ = new(big.Int).SetString(object.Count, 10)
		}
		reply.Variables, reply.Clauses = statistic(out, "variables"), statistic(out, "clauses")
		replies = append(replies, reply)
	}
	return replies, nil
}

// statistic returns a number from --stats, or 0.
func statistic(out Output, name string) (value int) {
	_, rest, _ := strings.Cut("\n"+out.Stderr, "\n"+name+": ")
	_, _ = fmt.Sscan(rest, &value)
	return value
}

func readLines(out Output) (replies []Reply, err error) {
	for line := range strings.Lines(out.Stdout) {
		answer, verdict, _ := strings.Cut(strings.TrimSpace(line), "\t")
		reply := Listed(answer)
		switch verdict {
		case "":
			return nil, fmt.Errorf("no verdict in %.90q", line)
		case "none":
			reply = Listed()
		case "multiple":
			reply.Found.SetInt64(2)
		}
		replies = append(replies, reply)
	}
	return replies, nil
}
