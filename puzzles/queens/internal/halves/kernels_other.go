//go:build !amd64 || purego

package halves

func vectorKernels() []kernels { return nil }
