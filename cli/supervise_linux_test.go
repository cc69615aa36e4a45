//go:build !race

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/cli"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzles/queens"
)

// TestMain can stand in for a program whose model takes memory that no ceiling foresees.
func TestMain(m *testing.M) {
	if os.Getenv("GREEDY") != "" {
		greedy := *queens.Puzzle
		greedy.Model = func(_ *encode.Builder, in queens.Instance) { runtime.KeepAlive(make([]byte, in.Width<<30)) }
		cli.App{Name: "greedy", Puzzles: []cluesat.Kind{&greedy}}.Main()
	}
	m.Run()
}

func TestAFailedAllocationEndsAsACeilingDoes(t *testing.T) {
	folder := t.TempDir()
	capped := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -v 4000000; exec "$0" count queens -e 8 -o "$1"`,
		os.Args[0], filepath.Join(folder, "count.txt"))
	capped.Env = append(os.Environ(), "GREEDY=1", "TMPDIR="+folder)
	said, _ := capped.CombinedOutput()
	if code := capped.ProcessState.ExitCode(); code != 3 || strings.Count(string(said), "\n") != 1 {
		t.Errorf("exit %d with %s", code, said)
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}
