//go:build !amd64 && goexperiment.simd

package network

func hasMulAdd() bool { return true }

func clearVectorState() {}
