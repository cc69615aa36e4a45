package cli

import (
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/sat/outside"
)

// parseOptions vets the flags' values, and turns them into the driver's options.
func (s *invocation) parseOptions() (err error) {
	for name, value := range map[string]int64{
		"limit": int64(s.limit), "jobs": int64(s.jobs), "number": int64(s.number), "timeout": int64(s.timeout),
	} {
		if s.set.Changed(name) && value <= 0 {
			return cluesat.Usagef("--%s must be more than 0", name)
		}
	}
	if s.all && s.limit > 0 {
		return cluesat.Usagef("give --limit or --all, not both")
	}
	if s.proofPath != "" && samePlace(s.proofPath, s.outputPath) {
		return cluesat.Usagef("--proof and -o name the same file")
	}
	const maxJobs = 1024
	s.jobs = min(s.jobs, maxJobs)
	if s.jobs == 0 {
		s.jobs = runtime.GOMAXPROCS(0)
	}
	s.options = cluesat.Options{CrossCheck: s.crossCheck, Jobs: s.jobs}
	var errs [4]error
	s.options.Engine, errs[0] = parseEngine(s.engine)
	s.options.Encodings, errs[1] = parseEncodings(s.encoding)
	s.options.Share, errs[2] = parseShare(s.part)
	s.format, errs[3] = s.chooseFormat()
	return errors.Join(errs[:]...)
}

func parseEngine(name string) (cluesat.Engine, error) {
	if name == "" {
		return cluesat.Auto, nil
	}
	if !slices.Contains(engineNames(), name) && filepath.Base(name) == name {
		if _, err := outside.Find(name); err != nil {
			return "", unknown("engine", name, engineNames())
		}
	}
	return cluesat.Engine(name), nil
}

func parseEncodings(list string) (encode.Encodings, error) {
	if list == "" {
		return encode.Encodings{}, nil
	}
	encodings, err := encode.ParseEncodings(list)
	if err == nil {
		return encodings, nil
	}
	for name := range strings.SplitSeq(list, ",") {
		if !slices.Contains(encodingNames(), name) {
			return encodings, unknown("encoding", name, encodingNames())
		}
	}
	return encodings, cluesat.Usagef("%v", err)
}

func parseShare(text string) (cluesat.Share, error) {
	if text == "" {
		return cluesat.Share{}, nil
	}
	part, parts, ok := parsePair(text, "/")
	if !ok || part > parts || parts > driver.MaxParts {
		return cluesat.Share{}, cluesat.Usagef("--part %s should be K/N, with K from 1 to N and N at most %d", text, driver.MaxParts)
	}
	return cluesat.Share{Part: part, Parts: parts}, nil
}

// parsePair reads two positive numbers.
func parsePair(text, separator string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil && a > 0 && b > 0
}
