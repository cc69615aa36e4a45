package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/pflag"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
)

// benchFlags take lists where the flags of other commands take one value.
type benchFlags struct {
	engines, encodings, peers, sizes []string
	match, question, plotPath        string
	each                             bool
	plan                             measure.Plan
}

func defineBenchFlags(f *flags, set *pflag.FlagSet) {
	b := &f.benchFlags
	set.StringSliceVar(&b.engines, "engine", nil, "compare these `NAMES`, and not auto, gophersat, native and the peers")
	set.StringSliceVar(&b.encodings, "encoding", nil, "run each SAT engine once for each of these `NAMES`; + joins encodings to be used together")
	set.StringSliceVar(&b.peers, "peers", nil, "also run these other programs: `NAMES`, all or none")
	set.StringSliceVar(&b.sizes, "size", nil, "take the suite's tasks of these `SIZES`: small, usual, large, bulk, huge")
	set.StringVar(&b.match, "match", "", "take only the tasks whose names hold `TEXT`")
	set.Uint64Var(&b.plan.Seed, "seed", 1, "make the suite's instances from `N`, and not 1")
	set.StringVar(&b.question, "question", "", "ask `WHAT` of each instance: one, unique, all, count, explain, forced, hint, grade or export; or time generate")
	set.BoolVar(&b.each, "each", false, "time each puzzle in a file by itself")
	set.IntVar(&b.plan.Runs, "runs", 5, "time each `N` times, and not 5; fewer once the runs add up to the cap")
	set.DurationVar(&b.plan.Cap, "cap", 10*time.Second, "stop one run after `TIME`, and not 10s")
	set.BoolVar(&b.plan.CPUTime, "cpu-time", false, "report user and system time, which suits a busy machine")
	set.StringVar(&b.plotPath, "plot", "", "also draw a cactus plot in `FILE`, as SVG or PNG")
}

func (s *invocation) bench(ctx context.Context) (err error) {
	plan := s.benchFlags.plan
	var suite measure.Suite
	if s.Suite != nil {
		suite = s.Suite()
	}
	if err := s.vetBenchFlags(); err != nil {
		return err
	}
	if plan.Tasks, err = s.benchTasks(ctx, suite.Tasks); err != nil {
		return err
	}
	if plan.Contenders, err = s.benchEngines(); err != nil {
		return err
	}
	peers, missing, err := s.benchPeers(ctx, suite.Peers, plan.Tasks)
	if err != nil {
		return err
	}
	plan.Contenders = append(plan.Contenders, peers...)

	var plot *output
	if path := s.benchFlags.plotPath; path != "" {
		if plot, err = s.create(path); err != nil {
			return err
		}
		defer func() { err = cmp.Or(plot.finish(err), err) }()
	}
	plan.Progress = s.showBenchProgress(len(plan.Tasks))
	report, stopped := plan.Run(ctx)
	if len(report.Rows) == 0 {
		return cmp.Or(stopped, cluesat.Usagef("none of the contenders can take these tasks"))
	}
	report.Missing = missing
	return cmp.Or(s.writeReport(report, plot), report.Err(), stopped)
}

func (s *invocation) vetBenchFlags() error {
	switch b := s.benchFlags; {
	case b.plan.Runs <= 0:
		return cluesat.Usagef("--runs must be more than 0")
	case b.plan.Cap <= 0:
		return cluesat.Usagef("--cap must be more than 0")
	case b.plotPath != "" && b.plotFormat() != "svg" && b.plotFormat() != "png":
		return cluesat.Usagef("--plot %s should end in .svg or .png", b.plotPath)
	case b.plotPath != "" && samePlace(b.plotPath, s.outputPath):
		return cluesat.Usagef("--plot and -o name the same file")
	}
	return s.vetTerminal()
}

func (b benchFlags) plotFormat() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(b.plotPath), "."))
}

func (s *invocation) showBenchProgress(tasks int) func(done int, doing string) {
	var latest atomic.Value
	s.screen.startProgress(func(elapsed time.Duration) string {
		status, _ := latest.Load().(string)
		return fmt.Sprintf("%v: %s", elapsed.Round(time.Second), status)
	})
	return func(done int, doing string) { latest.Store(fmt.Sprintf("task %d of %d, %s", done+1, tasks, doing)) }
}

func (s *invocation) writeReport(report *measure.Report, plot *output) error {
	s.screen.stopProgress()
	if len(report.Missing) > 0 && (s.format == "csv" || s.wantsPicture()) {
		s.screen.complain("not installed: " + strings.Join(report.Missing, ", ") + "\n")
	}
	write := func(out *output, format string) error {
		var text bytes.Buffer
		if err := reportWriter(report, format)(&text); err != nil {
			return err
		}
		return out.settle(text.Bytes())
	}
	err := write(s.out, s.format)
	if plot != nil {
		err = cmp.Or(write(plot, s.benchFlags.plotFormat()), err)
	}
	return err
}

func reportWriter(report *measure.Report, format string) func(io.Writer) error {
	switch format {
	case "csv":
		return report.WriteCSV
	case "json":
		return report.WriteJSON
	case "md":
		return report.WriteMarkdown
	case "svg":
		return report.Cactus().WriteSVG
	case "png":
		return report.Cactus().WritePNG
	default:
		return report.WriteTable
	}
}
