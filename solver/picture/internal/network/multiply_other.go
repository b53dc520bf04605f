//go:build !goexperiment.simd

package network

func selectMultiplier() multiplier { return newPlainMultiplier() }

func clearVectorState() {}
