package measure

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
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
	return Contender{Name: name, Ours: true, Calls: func(job Job) []Call {
		if engine == cluesat.Native && !job.Kind.Abilities().Native || engine == cluesat.BDD && job.Question != Count {
			return nil
		}
		call := engineCall(job)
		call.Program, call.Args = program, append(call.Args, flags...)
		return []Call{call}
	}}
}

// engineCall asks the job's question as a script would.
func engineCall(job Job) Call {
	const file = "instances.txt"
	args := []string{"solve", job.Kind.About().Name, file}
	switch job.Question {
	case Count:
		args[0] = "count"
	case All:
		args = append(args, "--all")
	default:
		args = append(args, "--limit", strconv.Itoa(job.Question.Limit()))
	}
	var text strings.Builder
	read := readObjects
	switch {
	case len(job.Instances) == 1:
		args = append(args, "--format", "json", "--stats")
		text.WriteString(job.Instances[0].String() + "\n")
	case job.Kind.Abilities().Line && job.Question.Limit() > 0:
		args, read = append(args, "--format", "line"), readLines
		for _, in := range job.Instances {
			text.WriteString(in.Line(nil) + "\n")
		}
	default:
		args = append(args, "--format", "json")
		for i, in := range job.Instances {
			fmt.Fprintf(&text, "# %d\n%s\n", i+1, in)
		}
	}
	return Call{Args: args, Files: map[string]string{file: text.String()}, Read: func(out Output) ([]Reply, error) {
		const answered, unknown = 0, 3
		switch out.ExitCode {
		case answered:
			return read(out, job.Question)
		case unknown:
			return nil, sat.ErrGaveUp
		default:
			return nil, errors.New("no answer")
		}
	}}
}

func readObjects(out Output, question Question) (replies []Reply, err error) {
	for line := range strings.Lines(out.Stdout) {
		var object struct {
			Solutions []string
			Count     string
		}
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			return nil, err
		}
		reply := Listed(object.Solutions...)
		if question == Count {
			reply.Found, _ = new(big.Int).SetString(object.Count, 10)
		}
		reply.Variables, reply.Clauses = statistic(out, "variables"), statistic(out, "clauses")
		replies = append(replies, reply)
	}
	return replies, nil
}

// statistic returns a number from --stats, or 0.
func statistic(out Output, name string) (value int) {
	_, rest, _ := strings.Cut(out.Stderr, "\n"+name+": ")
	_, _ = fmt.Sscan(rest, &value)
	return value
}

func readLines(out Output, _ Question) (replies []Reply, err error) {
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
