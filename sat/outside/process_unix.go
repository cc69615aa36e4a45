//go:build unix

package outside

import (
	"os/exec"
	"runtime"
	"syscall"
)

// RunAlone runs cmd in a process group of its own, and then ends the whole group.
func RunAlone(cmd *exec.Cmd) error {
	// Linux takes the thread that started a process for its parent.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr = ownGroup()
	if err := cmd.Start(); err != nil {
		return err
	}
	err := cmd.Wait()
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // as a rule, nobody is left
	return err
}
