package main

// A vector names a value that has 16 bits in each lane. Each operation on it
// writes one statement, and returns the name of the result.
type vector struct {
	code *code
	name string
}

func (v vector) String() string { return v.name }

func (v vector) set(to vector) { v.code.line("%v = %v", v, to) }

// with applies an operation, spelled for vectors and for plain integers, to v and an operand.
func (v vector) with(operand any, simd, scalar string) vector {
	if v.code.form.scalar() {
		return v.code.let(scalar, v, operand)
	}
	return v.code.let(simd, v, operand)
}

func (v vector) and(w vector) vector    { return v.with(w, "%v.And(%v)", "%v & %v") }
func (v vector) or(w vector) vector     { return v.with(w, "%v.Or(%v)", "%v | %v") }
func (v vector) xor(w vector) vector    { return v.with(w, "%v.Xor(%v)", "%v ^ %v") }
func (v vector) andNot(w vector) vector { return v.with(w, "%v.AndNot(%v)", "%v &^ %v") }

// In the scalar form, ones and tops are the lowest and highest bit of each
// lane. Sums leave the top bits out and mend them after, so that no carry
// crosses into the next lane.

func (v vector) add(w vector) vector {
	return v.with(w, "%v.Add(%v)", "(%[1]v&^tops + %[2]v&^tops) ^ (%[1]v^%[2]v)&tops")
}

func (v vector) sub(w vector) vector {
	return v.with(w, "%v.Sub(%v)", "((%[1]v | tops) - %[2]v&^tops) ^ (%[1]v^^%[2]v)&tops")
}

func (v vector) shiftLeft(n int) vector {
	return v.with(n, "%v.ShiftAllLeft(%d)", "%[1]v & (0xffff >> %[2]d * ones) << %[2]d")
}

// The operations below take only values under 1<<15, which leaves the scalar
// form the top bit to borrow from.

// rest returns a set without its lowest member.
func (v vector) rest() vector {
	return v.with(v.code.constant(1), "%[1]v.And(%[1]v.Sub(%[2]v))", "%[1]v & ((%[1]v | tops) - %[2]v)")
}

// isZero is all ones, which is -1, where v is zero, and 0 elsewhere.
func (v vector) isZero() vector {
	return v.with(v.code.constant(0), "%v.Equal(%v)."+v.code.form.toInts+"().ToBits()", "(%[2]v + tops - %[1]v) >> 15 & ones * 0xffff")
}

// equals is all ones where v is n, and 0 elsewhere.
func (v vector) equals(n uint16) vector { return v.xor(v.code.constant(n)).isZero() }

// isSingle is all ones where a set has exactly one member, and 0 elsewhere.
// Only then does taking one away change bits that are worth more than it leaves.
func (v vector) isSingle() vector {
	less := v.sub(v.code.constant(1))
	return v.xor(less).with(less,
		"%v.BitsToInt16().Greater(%v.BitsToInt16())."+v.code.form.toInts+"().ToBits()",
		"^((%[2]v | tops) - %[1]v&^tops) >> 15 & ones * 0xffff")
}

// surplus is, in the scalar form, by how much one operand exceeds the other.
const surplus = "((%[1]v|tops)-%[2]v)&(((%[1]v|tops)-%[2]v)>>15&ones*0x7fff)"

func (v vector) min(w vector) vector { return v.with(w, "%v.Min(%v)", "%[1]v - "+surplus) }
func (v vector) max(w vector) vector { return v.with(w, "%v.Max(%v)", "%[2]v + "+surplus) }
