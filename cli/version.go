package cli

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by the linker in the archives of a release.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}

func (s *invocation) version(context.Context) error {
	return s.show(fmt.Sprintf("%s %s %s/%s\n", s.Name, version(), runtime.GOOS, runtime.GOARCH))
}
