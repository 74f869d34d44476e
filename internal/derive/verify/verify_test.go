package verify_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/internal/derive/verify"
	"github.com/sassatlas/sassatlas/internal/testenv"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

func open(t *testing.T, name string) *sass.Arch {
	arch, err := sass.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return arch
}

func TestEachKindIsCountedApart(t *testing.T) {
	mov := func(register uint64) isa.Word { return isa.Word{Lo: 0x7202 | register<<16, Hi: 0x000fe20000000f00} }
	o := &oracle.Recording{Verdicts: map[isa.Word]oracle.Verdict{
		mov(1):  {Outcome: oracle.Valid, Text: "MOV R1, R0"},
		mov(2):  {Outcome: oracle.Valid, Text: "MOV R9, R0"},
		mov(3):  {Outcome: oracle.Valid, Text: "MOV R9, R0"},
		mov(4):  {Outcome: oracle.Reserved, Text: "MOV.INVALID1 R4, R0"},
		{Lo: 1}: {Outcome: oracle.Rejected},
		{Lo: 2}: {Outcome: oracle.Valid, Text: "NEW"},
	}}
	r, err := verify.Compare(t.Context(), open(t, "sm_75"), o, []isa.Word{{Lo: 1}, {Lo: 2}, mov(1), mov(2), mov(3), mov(4)})
	if err != nil {
		t.Fatal(err)
	}
	var kinds []string
	for _, m := range r.Mismatches {
		kinds = append(kinds, m.Kind)
	}
	want := []string{"the texts differ", "the spec refuses what nvdisasm prints", "the spec prints what nvdisasm refuses"}
	if r.Equal != 1 || r.Refused != 1 || r.Different != 4 || !slices.Equal(kinds, want) {
		t.Errorf("got %+v with kinds %q", r, kinds)
	}
}

func TestRandomWordsReachEveryForm(t *testing.T) {
	arch := open(t, "sm_100")
	reached := map[*isa.Form]bool{}
	for _, w := range verify.RandomWords(arch.Spec(), 1, 100) {
		inst, _ := sass.Decode(arch, w, 0)
		reached[inst.Form()] = true
	}
	for _, f := range arch.Spec().Forms {
		if !reached[f] {
			t.Errorf("no word of %s, opcode %v", f.Key(), f.Opcode())
		}
	}
}

func TestCompiledWordsAreOfOneEncoding(t *testing.T) {
	data, err := os.ReadFile("../../../cubin/testdata/object.o")
	if err != nil {
		t.Fatal(err)
	}
	read := func(encoding string) ([]isa.Word, error) {
		return verify.CompiledWords(strings.NewReader(string(data)), int64(len(data)), encoding)
	}
	words, err := read("sm_90")
	if err != nil || len(words) < 5 {
		t.Errorf("got %d words, %v", len(words), err)
	}
	if words, err := read("sm_70"); err != nil || len(words) != 0 {
		t.Errorf("got %d words of another encoding, %v", len(words), err)
	}
}

func TestEverySpecAgreesWithTheLiveOracle(t *testing.T) {
	for _, a := range specs.Archs() {
		t.Run(a.Name, func(t *testing.T) {
			t.Parallel()
			nvdisasm, arch := testenv.Nvdisasm(t, a.Name), open(t, a.Name)
			if nvdisasm.Version != arch.Spec().Nvdisasm && !testenv.InCI() {
				t.Skipf("the spec is from nvdisasm %s, not %s", arch.Spec().Nvdisasm, nvdisasm.Version)
			}
			r, err := verify.Compare(t.Context(), arch, nvdisasm, verify.RandomWords(arch.Spec(), 2, 20))
			if err != nil {
				t.Fatal(err)
			}
			if r.Equal < 10*len(arch.Spec().Forms) {
				t.Errorf("only %d words were valid", r.Equal)
			}
			for _, m := range r.Mismatches {
				t.Error(m)
			}
		})
	}
}
