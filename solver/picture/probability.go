package picture

import "math"

func logarithm(x float32) float32   { return float32(math.Log(float64(x))) }
func exponential(x float32) float32 { return float32(math.Exp(float64(x))) }

func power(base, exponent float32) float32 {
	return float32(math.Pow(float64(base), float64(exponent)))
}

// scaleOdds returns probability after its odds are multiplied by factor.
func scaleOdds(probability, factor float32) float32 {
	return probability * factor / (probability*factor + 1 - probability)
}

// computeLogBinomial returns the logarithm of the number of ways to choose k of n items.
func computeLogBinomial(n, k int) float64 {
	computeLogFactorial := func(count int) float64 {
		result, _ := math.Lgamma(float64(count + 1))
		return result
	}
	return computeLogFactorial(n) - computeLogFactorial(k) - computeLogFactorial(n-k)
}
