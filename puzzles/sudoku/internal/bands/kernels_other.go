//go:build !amd64 || purego

package bands

// kernels lists the kernels that this processor can run.
func kernels() []kernel { return nil }
