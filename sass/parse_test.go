package sass_test

import (
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// Lines of the kinds that assemblers trained on samples get wrong.
func TestLinesPrintBack(t *testing.T) {
	for _, c := range []struct{ arch, line string }{
		{"sm_75", "SHF.L.W.U32.HI R7, R2, 0x9, R2"},
		{"sm_75", "@!P2 IADD3.X R6, P3, R6, R9, RZ, P3, !PT"},
		{"sm_86", "@P1 LDG.E.EL.128 R20, desc[UR6][R8.64]"},
		{"sm_89", "UIMAD UR6, UR6, UR7, 0x18"},
		{"sm_120", "IADD3.X R12, PT, PT, RZ, RZ, RZ, !PT, P2"},
		{"sm_120", "DFMA R8, R2, -UR6, R10"},
		{"sm_120", "MOV R4, UR63"},
		{"sm_120", "MOV R4, URZ"},
		{"sm_120", "LDG.E.RML2.256.STRONG.GPU R8, R4, desc[UR4][R2.64]"},
		{"sm_86", "STL [R1+0x4], R0"},
		{"sm_90", "RET.REL.NODEC R8 0x0"},
		{"sm_90", "HFMA2 R0, R1, R2, -0.0, +INF"},
	} {
		if got := parse(t, c.arch, c.line).String(); got != c.line {
			t.Errorf("%s: %s came back as %s", c.arch, c.line, got)
		}
	}
}

func TestOpenBitsGetTheCompilersValues(t *testing.T) {
	for _, c := range []struct {
		arch, line string
		bits       isa.Range
		want       uint64
	}{
		{"sm_89", "UIMAD UR6, UR6, UR7, 0x18", isa.Range{Start: 81, Width: 3}, 7},
		{"sm_75", "IMAD R0, R1, R2, R3", isa.Range{Start: 81, Width: 10}, 0x3c7},
		{"sm_75", "IMAD R0, R1, cx[UR4][0x0], R3", isa.Range{Start: 81, Width: 10}, 0x3c7}, // never seen
		{"sm_90", "ISETP.GE.AND P0, PT, R1, R2, PT", isa.Range{Start: 68, Width: 4}, 7},
		{"sm_90", "LEA R0, R1, R2, 0x2", isa.Range{Start: 64, Width: 8}, 0xff},
		{"sm_90", "ULEA UR4, UR5, UR6, 0x2", isa.Range{Start: 64, Width: 8}, 0x3f},
		{"sm_120", "ULEA UR4, UR5, UR6, 0x2", isa.Range{Start: 64, Width: 8}, 0xff},
		{"sm_90", "HMMA.16816.F32 R4, R8, R12, R16", isa.Range{Start: 40, Width: 8}, 0},
		{"sm_86", "IADD3 R1, P1, R2, R3, R4", isa.Range{Start: 81, Width: 6}, 7<<3 | 1}, // (P1, PT), not (PT, P1)
		{"sm_75", "STG.E.SYS [UR4], R0", isa.Range{Start: 90, Width: 1}, 1},             // RZ.64, not RZ.U32
		{"sm_90", "NOP", isa.Scheduling, isa.PlainScheduling},
	} {
		if got := c.bits.Get(sass.Encode(parse(t, c.arch, c.line))); got != c.want {
			t.Errorf("%s: %s has %#x in bits %v, want %#x", c.arch, c.line, got, c.bits, c.want)
		}
	}
}

func TestOtherWaysToWrite(t *testing.T) {
	for written, printed := range map[string]string{
		"  /*0010*/   @!p0  mov  r1 , r2 ;  /* 0x0000000200018202 */": "@!P0 MOV R1, R2",
		"\tMOV\u00a0R1,R2 # a comment":                                "MOV R1, R2",
		`BRX R2 -0x110 (*"BRANCH_TARGETS .L_x_1,.L_x_2"*) ; // table`: "BRX R2 -0x110",
		"@PT NOP":                      "NOP",
		"MOV R1, R2, 0xf":              "MOV R1, R2",
		"MOV R1, 010":                  "MOV R1, 0xa",
		"MOV R1, -1":                   "MOV R1, 0xffffffff",
		"IADD3 R1, PT, PT, R2, 16, RZ": "IADD3 R1, R2, 0x10, RZ",
		"IMAD.U32 R1, RZ, RZ, R2":      "IMAD.MOV.U32 R1, RZ, RZ, R2",
		"IMAD R1, R2, 1, R3":           "IMAD.IADD R1, R2, 0x1, R3",
		"LDS R1, [ R2 - 4 ]":           "LDS R1, [R2+-0x4]",
		"LDS R1, [R2+0]":               "LDS R1, [R2]",
		"S2R R0, sr_tid.x":             "S2R R0, SR_TID.X",
		"FMUL R0, R1, .5":              "FMUL R0, R1, 0.5",
		"FMUL R0, R1, 0f3f800000":      "FMUL R0, R1, 1",
		"FMUL R0, R1, 1.5e3":           "FMUL R0, R1, 1500",
		"FMUL R0, R1, inf":             "FMUL R0, R1, +INF",
		"HADD2 R0, R1, 0.1, 2049":      "HADD2 R0, R1, 0.0999755859375, 2048",
	} {
		if got := parse(t, "sm_90", written); got != parse(t, "sm_90", printed) || got.String() != printed {
			t.Errorf("%s became %v, want %s", written, got, printed)
		}
	}
}

func TestExactTexts(t *testing.T) {
	for _, c := range []struct{ arch, word, text string }{
		{"sm_86", "000ea8000c1e19000000000402087981", "[B------:R-:W2:-:S04] LDG.E R8, [R2.64] {desc=UR4}"},
		{"sm_86", "000fe400078e00ff00000a00ff017624", "[B------:R-:W-:-:S02] IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28]"},
		{"sm_86", "005fc400078000ff00000a00ff017624", "[B0-2---:R-:W-:Y:S02] IMAD.MOV.U32 R1, RZ, RZ, c[0x0][0x28] {bits 81-83=0x0}"},
		{"sm_90", "000fe200000000007fc0000101007421", "[B------:R-:W-:-:S01] FADD R0, R1, +QNAN {nan=0x7fc00001}"},
		{"sm_70", "000fe200000000007f80000101007421", "[B------:R-:W-:-:S01] FADD R0, R1, +QNAN {nan=0x7f800001}"},
		{"sm_90", "040fc200000000000000000201007221", "[B------:R-:W-:Y:S01] FADD R0, R1, R2 {reuse=0x1}"},
		{"sm_90", "040fe200000000000000000201007221", "[B------:R-:W-:-:S01] FADD R0, R1.reuse, R2"},
		{"sm_90", "000fe200078e02040000000302017225", "[B------:R-:W-:-:S01] IMAD.WIDE R1, R2, R3, R4 {misaligned}"},
	} {
		w := word(t, c.word)
		inst, err := sass.Decode(open(t, c.arch), w, 0x100)
		if got := sass.FormatExact(inst); err != nil || got != c.text {
			t.Errorf("%s: %v prints as %s, want %s; error %v", c.arch, w, got, c.text, err)
		}
		if got := sass.Encode(parse(t, c.arch, c.text)); got != w {
			t.Errorf("%s: %s became %v, want %v", c.arch, c.text, got, w)
		}
	}
}

// nvdisasm 12.9 prints every NaN of a single as QNAN.
func TestSignallingNaNWhereAllPrintQuiet(t *testing.T) {
	if got := sass.Encode(parse(t, "sm_70", "FADD R0, R1, +SNAN")).Lo >> 32; got != 0x7fbfffff {
		t.Errorf("+SNAN became %#x", got)
	}
}

func TestMisalignedLineStillGivesItsInstruction(t *testing.T) {
	const line = "IMAD.WIDE R1, R2, R3, R4"
	if inst, err := sass.Parse(open(t, "sm_90"), line, 0); err == nil || inst.String() != line {
		t.Errorf("got %v and error %v", inst, err)
	}
}

func TestSoundLinesAllocateNothing(t *testing.T) {
	arch := open(t, "sm_90")
	insts := examples(t, arch)
	var lines []string
	for _, inst := range insts {
		lines = append(lines, sass.FormatExact(inst))
	}
	// The race detector makes pools drop a quarter of what they are given, so the count is taken line by line and
	// the least of several is used.
	for i, line := range lines {
		least := 1.0
		for try := 0; try < 20 && least > 0; try++ {
			least = min(least, testing.AllocsPerRun(1, func() { _, _ = sass.Parse(arch, line, insts[i].Addr()) }))
		}
		if least > 0 {
			t.Errorf("%s allocates", line)
		}
	}
}
