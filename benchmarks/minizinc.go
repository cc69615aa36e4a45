package benchmarks

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/cluesat/cluesat/internal/measure"
)

func miniZinc() toolkit {
	return toolkit{name: "minizinc", extension: ".mzn", find: onPath("minizinc"), call: callMiniZinc, read: readMiniZinc}
}

func callMiniZinc(model string, d data, job measure.Job) measure.Call {
	// Gecode runs in a process group of its own, so it also gets a limit of its own.
	args := []string{"model.mzn", "data.json", "--solver", "gecode", "--solver-time-limit", fmt.Sprint((job.Cap + time.Second).Milliseconds())}
	output := `output [show(x), "\n"];`
	switch job.Question {
	case measure.One:
	case measure.Unique:
		args = append(args, "--num-solutions", "2")
	case measure.All:
		args = append(args, "--all-solutions")
	case measure.Count:
		args, output = append(args, "--all-solutions", "--non-unique"), "output [];"
	}
	return measure.Call{Args: args, Files: map[string]string{"model.mzn": miniZinc().model("gecode") + model + output, "data.json": d.json()}}
}

func (d data) json() string {
	text, _ := json.Marshal(d) // numbers always can be
	return string(text)
}

func readMiniZinc(out measure.Output, _ int) (found int, shown [][]int, err error) {
	found = strings.Count(out.Stdout, "----------")
	if out.ExitCode != 0 || found == 0 && !strings.Contains(out.Stdout, "=====UNSATISFIABLE=====") {
		return 0, nil, errNoVerdict
	}
	return found, listsIn(out.Stdout), nil
}
