package main

// A form is one way to spell the kernel, and the file that holds it.
type form struct {
	name    string // it ends the names that the file declares
	file    string
	build   string // the file's build constraint
	imports string
	vector  string // the type of a vector
	width   string // an expression for its number of lanes
	toInts  string // the method that turns a mask into a vector; empty for plain integers

	hasShuffle bool // it copies lanes with a vector shuffle, and not one by one
	portable   bool // it uses package simd, and so also serves WebAssembly
}

// The portable simd package serves every width. But each of its methods is a
// wrapper, and leaves a no-op behind when it is inlined. The no-ops cost a fifth
// of the time, so the wide forms name the types that those methods wrap.
var forms = []form{
	{
		name: "Portable", file: "kernel_simd.go", build: "goexperiment.simd", imports: `"runtime"; "simd"`,
		vector: "simd.Uint16s", width: "lane(min(simd.VectorBitSize()/16, maxLanes))", toInts: "ToInt16s", portable: true,
	},
	{
		name: "AVX2", file: "kernel_avx2_amd64.go", build: "goexperiment.simd", imports: `"simd/archsimd"`,
		vector: "archsimd.Uint16x16", width: "16", toInts: "ToInt16x16", hasShuffle: true,
	},
	{
		name: "AVX512", file: "kernel_avx512_amd64.go", build: "goexperiment.simd", imports: `"simd/archsimd"`,
		vector: "archsimd.Uint16x32", width: "32", toInts: "ToInt16x32",
	},
	{name: "Portable", file: "kernel_scalar.go", build: "!goexperiment.simd", vector: "uint64", width: "4"},
}

// scalar reports whether the form packs four lanes into a plain integer.
func (f form) scalar() bool { return f.toInts == "" }
