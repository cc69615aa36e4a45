//go:build !linux

package cli

// heedMemoryCap has no cap on address space to heed.
func heedMemoryCap() {}
