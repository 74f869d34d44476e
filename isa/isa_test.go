package isa

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const body = `sassatlas-spec 1
arch sm_90
nvdisasm 1.2.3
entries flag "" "-"
entries gone "" omitted
form LDX 0-11=0x981 91=0x1
 text ".E"
 operand omit gone 81-83=0x7
  register P 81-83 zero invert=0x7
 operand
  choice flag 72
  text "["
  register R 24-31 zero addend
  integer 16-23,60-70 signed shift=2 addend omit gone 16-23,60-70=0x0
  text "]"
 operand spaced
  float 32-47 exponent=5
`

func sealed(text string) string { return fmt.Sprintf("%send %08x\n", text, checksum(text)) }

func TestASpecSurvivesItsFile(t *testing.T) {
	want, err := Parse(sealed(body))
	if err != nil {
		t.Fatal(err)
	}
	if f := want.Forms[0]; f.Name() != "LDX.E" || f.Signature() != "P,[R+I],F" || f.Key() != "LDX_P_R_I_FI" || f.Opcode() != 0x1981 {
		t.Errorf("got %s, %s, %s, %v", f.Name(), f.Signature(), f.Key(), f.Opcode())
	}
	file := string(want.Marshal())
	for name, text := range map[string]string{
		"as written":  file,
		"CRLF, BOM":   "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"),
		"tabs, blank": strings.ReplaceAll(file, "\n ", "\n\n\t"),
	} {
		got, err := Parse(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestABadSpecSaysWhatIsWrong(t *testing.T) {
	edited := func(old, new string) string { return sealed(strings.Replace(body, old, new, 1)) }
	for want, text := range map[string]string{
		"not a spec":                            "hello",
		"format 3, newer than":                  edited("spec 1", "spec 3"),
		"cut short":                             body,
		"checksum does not match":               strings.Replace(sealed(body), "24-31", "25-32", 1),
		`line 11: table "flag" has 2 entries`:   edited("flag 72", "flag 72-73"),
		`line 13: "31-24" is not a list`:        edited("24-31", "31-24"),
		`line 7: unknown keyword "txet"`:        edited("text", "txet"),
		"line 17: no float has 16 bits":         edited("exponent=5", "exponent=15"),
		"bits 11 are both fixed and in a field": edited("flag 72", "flag 11"),
		"opcode bits are not all fixed":         edited(" 91=0x1", ""),
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBitsGiveBackWhatWasSet(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		mask := Word{r.Uint64() & r.Uint64() & r.Uint64(), r.Uint64() & r.Uint64() & r.Uint64()}
		if start := uint8(r.IntN(65)); start%2 == 0 {
			mask = Range{start, uint8(1 + r.IntN(64))}.Mask()
		}
		bits, w, value := BitsOf(mask), Word{r.Uint64(), r.Uint64()}, r.Uint64()
		set := bits.Set(w, value)
		if bits.Mask() != mask || bits.Get(set) != value&(1<<mask.Count()-1) || set.AndNot(mask) != w.AndNot(mask) {
			t.Fatalf("bits %v of %v set to %#x gave %v", bits, w, value, set)
		}
	}
}

func TestNumbersPrintAsNvdisasmPrintsThem(t *testing.T) {
	single := Slot{Kind: Float, Bits: Bits{{0, 32}}, Exponent: 8}
	half := Slot{Kind: Float, Bits: Bits{{0, 16}}, Exponent: 5}
	target := Slot{Kind: Integer, Bits: Bits{{0, 16}}, Signed: true, Relative: true, Shift: 2, Bias: 16}
	next := Slot{Kind: Register, Text: "UR", Bits: Bits{{0, 8}}, Zero: true, Bias: 1}
	for _, test := range []struct {
		slot Slot
		bits uint64
		want string
	}{
		{single, 0x3dcccccd, "0.10000000149011611938"},
		{single, 0x4e6e6b27, "999999936"},
		{single, 0x4f000000, "2.14748364800000000000e+09"},
		{single, 0x00000001, "1.4012984643248170709e-45"},
		{single, 0x80000000, "-0.0"},
		{single, 0x7f800000, "+INF"},
		{single, 0x7f800001, "+SNAN"},
		{single, 0xffc00000, "-QNAN"},
		{half, 0x0001, "5.9604644775390625e-08"},
		{Slot{Kind: Float, Bits: Bits{{0, 32}}, Exponent: 11}, 0x3ff80000, "1.5"},
		{target, 0xfffc, "0x20"},
		{target, 0xfff0, "-0x10"},
		{next, 253, "UR254"},
		{next, 254, "URZ"},
		{next, 255, "URZ"},
	} {
		if got := string(test.slot.AppendText(nil, Word{Lo: test.bits}, 0x20)); got != test.want {
			t.Errorf("%#x: got %s, want %s", test.bits, got, test.want)
		}
	}
}

// FuzzParse seals its input, since a fuzzer cannot get past the checksum.
func FuzzParse(f *testing.F) {
	f.Add(body, uint64(0))
	f.Fuzz(func(t *testing.T, text string, bits uint64) {
		spec, err := Parse(sealed(text))
		if err != nil {
			return
		}
		for _, form := range spec.Forms {
			_ = form.Key()
			for s := range form.Slots() {
				s.AppendText(nil, Word{bits, ^bits}, 0)
			}
		}
		if _, err := Parse(string(spec.Marshal())); err != nil {
			t.Errorf("a spec that was read cannot be read again: %v", err)
		}
	})
}
