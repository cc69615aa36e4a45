package benchmarks

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/sat/outside"
)

func cpSAT() toolkit {
	return toolkit{name: "cpsat", extension: ".py", find: pythonWith("ortools.sat"), call: callCPSAT, read: readCPSAT}
}

// pythonWith returns a search for the first python3 on the PATH that has a module. It
// asks the interpreter for its own path, so that no version manager's shim gets timed.
func pythonWith(module string) func(context.Context) string {
	probe := "import sys; sys.path = list(filter(None, sys.path)); import " + module + "; print(sys.executable)"
	return func(ctx context.Context) string {
		for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
			var path strings.Builder
			cmd := exec.CommandContext(ctx, filepath.Join(dir, "python3"), "-c", probe)
			cmd.Stdout = &path
			if filepath.IsAbs(dir) && outside.RunAlone(cmd) == nil {
				return strings.TrimSpace(path.String())
			}
		}
		return ""
	}
}

func callCPSAT(model string, d data, job measure.Job) measure.Call {
	mode := "show"
	if job.Question == measure.Count {
		mode = "count"
	}
	return measure.Call{
		Args:  []string{"-B", "main.py", strconv.Itoa(job.Question.Limit()), mode},
		Files: map[string]string{"main.py": cpSAT().model("main"), "model.py": model, "data.json": d.json()},
	}
}

func readCPSAT(out measure.Output, _ int) (found int, shown [][]int, err error) {
	_, total, _ := strings.Cut(out.Stdout, "found ")
	if _, err := fmt.Sscan(total, &found); err != nil || out.ExitCode != 0 {
		return 0, nil, errNoVerdict
	}
	return found, listsIn(out.Stdout), nil
}
