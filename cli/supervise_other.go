//go:build !linux

package cli

// superviseIfCapped has nothing to do, since only Linux enforces `ulimit -v`.
func (App) superviseIfCapped() {}
