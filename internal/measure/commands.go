package measure

// The calls that time cluesat's commands other than solve and count.

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

// commandCalls has a process for each instance, but for the commands that take a batch.
func commandCalls(job Job) (calls []Call) {
	name := job.Kind.About().Name
	switch job.Question {
	case Generate:
		return []Call{generateCall(name, job.Order, job.Seed)}
	case Forced:
		return []Call{verdictCall(job.Instances, "solve", name, "--forced")}
	case Grade:
		return []Call{verdictCall(job.Instances, "grade", name)}
	}
	for in := range slices.Chunk(job.Instances, 1) {
		if job.Question == Export {
			calls = append(calls, ownCall(spelled(in), readSize, "export", name, "--stats", "--output", os.DevNull))
		} else {
			calls = append(calls, verdictCall(in, string(job.Question), name))
		}
	}
	return calls
}

func generateCall(name string, order Order, seed uint64) Call {
	args := []string{"generate", name, "--number", strconv.Itoa(order.Number), "--size", strconv.Itoa(order.Side), "--seed", strconv.FormatUint(seed, 10)}
	for _, flag := range slices.Sorted(maps.Keys(order.Flags)) {
		args = append(args, "--"+flag+"="+order.Flags[flag])
	}
	return Call{Args: args, Read: unlessFailed(ReadMade)}
}

// ReadMade is the Read of a generator that prints its puzzles in a form that cluesat reads.
func ReadMade(out Output) ([]Reply, error) { return []Reply{{Made: out.Stdout}}, nil }

func readSize(out Output) ([]Reply, error) {
	return []Reply{{Variables: statistic(out, "variables"), Clauses: statistic(out, "clauses")}}, nil
}

func verdictCall(instances []cluesat.Instance, args ...string) Call {
	return ownCall(spelled(instances), readVerdicts, append(args, "--format", "json")...)
}

func readVerdicts(out Output) (replies []Reply, err error) {
	for line := range strings.Lines(out.Stdout) {
		var object struct{ Verdict, Difficulty string }
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			return nil, err
		}
		found := slices.Index([]string{"none", "unique", "multiple"}, object.Verdict)
		if found < 0 {
			return nil, fmt.Errorf("no verdict in %.90q", line)
		}
		reply := Reply{Found: big.NewInt(int64(found)), Unshown: true}
		if level, err := play.ParseLevel(object.Difficulty); err == nil {
			reply.Grade = 1 + int(level)
		}
		replies = append(replies, reply)
	}
	return replies, nil
}
