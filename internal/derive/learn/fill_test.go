package learn

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

func embedded(t *testing.T, name string) *sass.Arch {
	t.Helper()
	arch, err := sass.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return arch
}

// unlearned returns a copy of an embedded spec without what it has learned.
func unlearned(t *testing.T, arch string) *isa.Spec {
	t.Helper()
	spec := embedded(t, arch).Spec()
	bare := &isa.Spec{Arch: spec.Arch}
	for _, f := range spec.Forms {
		form := *f
		form.Compiled, form.Access = nil, nil
		bare.Forms = append(bare.Forms, &form)
	}
	return bare
}

func assembled(t *testing.T, arch *sass.Arch, line string) sass.Inst {
	t.Helper()
	inst, err := sass.Parse(arch, line, 0)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return inst
}

// taught returns an architecture that has learned from one library of the given lines, and from nothing else.
func taught(t *testing.T, name string, lines ...string) *sass.Arch {
	t.Helper()
	var code []byte
	for _, line := range lines {
		code = sass.Encode(assembled(t, embedded(t, name), line)).AppendBytes(code)
	}
	c := newCorpus(unlearned(t, name))
	c.addCode(code, true)
	c.teach()
	infer([]*corpus{c}, nil)
	return sass.NewArch(c.arch.Spec())
}

func checkBits(t *testing.T, arch *sass.Arch, line string, bits isa.Range, want uint64, seen bool) {
	t.Helper()
	inst := assembled(t, arch, line)
	if got := bits.Get(sass.Encode(inst)); got != want || inst.Form().Compiled.Seen != seen {
		t.Errorf("%s: bits %v are %#x and seen is %v, want %#x and %v", line, bits, got, inst.Form().Compiled.Seen, want, seen)
	}
}

func TestFillsFollowTheCode(t *testing.T) {
	bits := isa.Range{Start: 81, Width: 3}
	arch := taught(t, "sm_86",
		"IMAD R0, R1, R2, R3 {bits 81-83=0x5}", "IMAD R4, R1, R2, R3 {bits 81-83=0x5}", "IMAD.U32 R0, R1, R2, R3 {bits 81-83=0x3}")
	checkBits(t, arch, "IMAD R9, R8, R7, R6", bits, 5, true)
	checkBits(t, arch, "IMAD.U32 R9, R8, R7, R6", bits, 3, true)
	checkBits(t, arch, "IMAD R9, R8, 0x7, R6", bits, 5, false)
}

func TestHabitsCarryOverToOtherMnemonics(t *testing.T) {
	arch := taught(t, "sm_86", "IADD3 R0, R1, R2, R3", "HMMA.16816.F32 R4, R8, R12, R16")
	checkBits(t, arch, "ULEA UR4, UR5, UR6, 0x2", isa.Range{Start: 87, Width: 4}, 0xf, false) // !UPT, as IADD3's carry
	checkBits(t, arch, "ULEA UR4, UR5, UR6, 0x2", isa.Range{Start: 64, Width: 8}, 0x3f, false)
	checkBits(t, arch, "IMMA.16816.S8.S8 R4, R8.ROW, R12.COL, R16", isa.Range{Start: 40, Width: 8}, 0, false) // as HMMA's
}

func TestChoiceAmongLikeEntriesCarriesOver(t *testing.T) {
	arch := taught(t, "sm_75", "LDG.E.SYS R0, [UR4] {bit 90=0x1}", "STG.E.SYS [R2.U32+UR4], R0")
	checkBits(t, arch, "LDG.E.SYS R0, [UR4]", isa.Range{Start: 90, Width: 1}, 1, true)
	checkBits(t, arch, "STG.E.SYS [UR4], R0", isa.Range{Start: 90, Width: 1}, 1, true)
	checkBits(t, arch, "ATOMG.E.ADD.STRONG.GPU PT, R0, [UR4], R0", isa.Range{Start: 70, Width: 2}, 1, false)
}

func TestHiddenRegisterNeedsEvidence(t *testing.T) {
	const store = "STG.E [R2.64], R0"
	if _, err := sass.Parse(taught(t, "sm_86", "LDG.E R0, [R2.64] {desc=UR6}"), store, 0); err == nil {
		t.Errorf("%s assembled without its descriptor", store)
	}
	assembled(t, taught(t, "sm_86", "LDG.E R0, [R2.64] {desc=UR0}"), store)
}

func TestUsesAndExample(t *testing.T) {
	arch := taught(t, "sm_90", "LDS R0, [R1]", "@P0 LDS.64 R2, [R1]", "LDS.64 R4, [R1]", "LDS.64 R6, [R1+0x8]", "LDS R0, [R1]", "NOP")
	c := assembled(t, arch, "LDS R0, [R1]").Form().Compiled
	example, err := sass.Decode(arch, c.Example, c.ExampleAddr)
	counted := slices.ContainsFunc(c.Modifiers, func(uses map[string]uint64) bool { return uses[""] == 2 && uses[".64"] == 3 })
	if err != nil || example.String() != "LDS.64 R4, [R1]" || c.ExampleAddr != 0x20 || c.Uses != 5 || !counted {
		t.Errorf("example %v at %#x, %d uses, by modifier %v; error %v", example, c.ExampleAddr, c.Uses, c.Modifiers, err)
	}
}

// Each seen form of the embedded specs is left out in turn, and its ignored bits are inferred from the rest.
func TestInferenceAgreesWithWhatWasSeen(t *testing.T) {
	var all []*isa.Spec
	for _, arch := range specs.Archs() {
		all = append(all, embedded(t, arch.Name).Spec())
	}
	e := newEvidence(all)
	seen, right, doubted := 0, 0, 0
	for mnemonic, witnesses := range maps.Clone(e.witnesses) {
		for _, m := range witnesses {
			e.witnesses[mnemonic] = slices.DeleteFunc(slices.Clone(witnesses), func(w member) bool { return w.Form == m.Form })
			fill := e.ignoredFill(m)
			seen++
			if wrong := fill.Xor(m.Compiled.Fill).And(m.ignored); wrong.IsZero() {
				right++
			} else if wrong.AndNot(e.doubtful(m, fill)).IsZero() {
				doubted++
			}
		}
	}
	t.Logf("%d of %d forms; in %d more, every wrong bit is marked doubtful", right, seen, doubted)
	if seen < 4000 || 100*right < 99*seen {
		t.Error("want 99% of at least 4000")
	}
}

// A packed float's register operand has a suffix in bits 87-88. With an immediate there, nvdisasm ignores them.
func TestSiblingsFieldIsDoubtfulUntilSeen(t *testing.T) {
	const line = "FMUL2 R0, R2.F32x2.HI_LO, 3"
	suffix := isa.Range{Start: 87, Width: 2}
	arch := taught(t, "sm_100", "FMUL2 R0, R2.F32x2.HI_LO, R4.F32")
	if got := assembled(t, arch, line).Form().Compiled.Doubtful; suffix.Get(got) != 3 {
		t.Errorf("bits %v are doubtful, want 87-88 among them", isa.BitsOf(got))
	}
	arch = taught(t, "sm_100", line+" {bits 87-88=0x2}")
	checkBits(t, arch, line, suffix, 2, true)
	if got := assembled(t, arch, line).Form().Compiled.Doubtful; !got.IsZero() {
		t.Errorf("bits %v of a seen form are doubtful", isa.BitsOf(got))
	}
}

// Bit 76 says whether UR4 is an offset or a descriptor, and is not printed.
func TestBitWithBothValuesIsDoubtful(t *testing.T) {
	const line = "LDGSTS.E [R1+UR4], [R2.64]"
	for _, other := range []string{line, "LDGSTS.E.64 [R2+UR4], [R2.64]"} {
		arch := taught(t, "sm_80", line+" {bit 76=0x0}", other+" {bit 76=0x1}")
		if got := assembled(t, arch, line).Form().Compiled.Doubtful; got != isa.Bit(76) {
			t.Errorf("beside %s, bits %v are doubtful, want 76", other, isa.BitsOf(got))
		}
	}
}

func TestReuseBitFollowsTheCode(t *testing.T) {
	for _, want := range []uint64{2, 4} {
		arch := taught(t, "sm_70", fmt.Sprintf("IMAD R2, R3, 0x5, R8.reuse {reuse=%d}", want))
		checkBits(t, arch, "IMAD R1, R4, 0x7, R9.reuse", isa.Reuse, want, true)
		checkBits(t, arch, "IMAD R1, R4.reuse, 0x7, R9", isa.Reuse, 1, true)
	}
}

func TestUnprintedOpcodesGetHints(t *testing.T) {
	spec := unlearned(t, "sm_75")
	spec.Unprinted = []isa.Opcode{0x23e, 0x001}
	addHints(spec, []*isa.Spec{unlearned(t, "sm_86"), spec, unlearned(t, "sm_70"), unlearned(t, "sm_80")})
	if got := fmt.Sprint(spec.Hints); got != "[{0x023e F2FP [sm_80 sm_86]}]" {
		t.Errorf("got %s", got)
	}
}
