package gophersat

import (
	"fmt"
	"runtime/debug"
	"sync"
)

const (
	module        = "github.com/crillab/gophersat"
	testedVersion = "v1.4.0"
)

// checkVersion guards internals.go, which the compiler cannot: with any other
// gophersat it would still link, and might give wrong answers.
var checkVersion = sync.OnceValue(func() error {
	if info, ok := debug.ReadBuildInfo(); ok {
		return checkModules(info.Deps)
	}
	return nil
})

func checkModules(linked []*debug.Module) error {
	for _, m := range linked {
		if m.Path != module {
			continue
		}
		if m.Replace != nil {
			m = m.Replace
		}
		if m.Path != module || m.Version != testedVersion {
			return fmt.Errorf("this program was built with %s %s, but cluesat is safe only with %s %s",
				m.Path, m.Version, module, testedVersion)
		}
	}
	return nil
}
