package learn

import (
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// unlearned returns a copy of an embedded spec without what it has learned.
func unlearned(t *testing.T, arch string) *isa.Spec {
	t.Helper()
	spec, err := specs.Load(arch)
	if err != nil {
		t.Fatal(err)
	}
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
	embedded, err := sass.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	var code []byte
	for _, line := range lines {
		code = sass.Encode(assembled(t, embedded, line)).AppendBytes(code)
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
	var seen []member
	for _, arch := range specs.Archs() {
		spec, err := specs.Load(arch.Name)
		if err != nil {
			t.Fatal(err)
		}
		seen = append(seen, slices.DeleteFunc(members(spec), func(m member) bool { return !m.Compiled.Seen })...)
	}
	e, right := newEvidence(seen), 0
	for _, m := range seen {
		all := e.witnesses[m.Mnemonic]
		e.witnesses[m.Mnemonic] = slices.DeleteFunc(slices.Clone(all), func(w member) bool { return w.Form == m.Form })
		if e.ignoredFill(m) == m.Compiled.Fill.And(m.ignored) {
			right++
		}
		e.witnesses[m.Mnemonic] = all
	}
	t.Logf("%d of %d forms", right, len(seen))
	if len(seen) < 2000 || 100*right < 99*len(seen) {
		t.Error("want 99% of at least 2000")
	}
}
