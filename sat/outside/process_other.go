//go:build !unix && !windows

package outside

import "os/exec"

// RunAlone runs cmd, which fails on a system without processes, such as a browser.
func RunAlone(cmd *exec.Cmd) error { return cmd.Run() }
