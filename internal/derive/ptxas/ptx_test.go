package ptxas

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/cubin"
)

func compileOrSkip(t *testing.T, arch string, spellings []Spelling) []Result {
	t.Helper()
	results, err := Compile(t.Context(), "", arch, spellings)
	if errors.Is(err, ErrNotFound) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestSpellingsAreDistinctAndSpanTheFamilies(t *testing.T) {
	texts, families := map[string]bool{}, map[string]bool{}
	for _, s := range Spellings() {
		if texts[s.Text] || s.Name == "" || strings.ContainsAny(s.Text+s.before+s.after, "$=&") {
			t.Errorf("%q is repeated or has a bad operand", s.Text)
		}
		texts[s.Text], families[s.Family] = true, true
	}
	if len(texts) < 300 {
		t.Errorf("only %d spellings", len(texts))
	}
	for family := range strings.SplitSeq("integer,float,half,conversion,comparison,memory,atomic,warp,barrier,texture,surface,mma,wgmma,tcgen05,bulk copy,mbarrier", ",") {
		if !families[family] {
			t.Errorf("no spelling of the family %s", family)
		}
	}
}

func TestOperandsBecomeRegisters(t *testing.T) {
	s := parseSpelling("memory\t@$p ld.v2.f32 {=f2}, [$l+8]")
	if s.Name != "ld.v2.f32" || s.Text != "@%p0 ld.v2.f32 {%f1, %f2}, [%l3+8]" {
		t.Errorf("got %q and %q", s.Name, s.Text)
	}
}

// Each case needs a different rule of ownWords, or a different target.
func TestOwnWordsAndTargets(t *testing.T) {
	for _, c := range []struct {
		arch, instruction, target string
		opcodes                   []uint16
	}{
		{"sm_90", "popc.b32 =r, $r", "sm_90", []uint16{0x309}},
		{"sm_90", "ld.volatile.global.b32 =r, [$l]", "sm_90", []uint16{0x981}},
		{"sm_90", "shfl.sync.idx.b32 =r, $r, $r, 31, -1", "sm_90", []uint16{0x589}}, // dropped if the inputs look uniform
		{"sm_90", "suld.b.1d.b32.trap {=r}, [$w, {$r}]", "sm_90", []uint16{0xf99}},  // has no line
		{"sm_90", "neg.f32 =f, $f", "sm_90", []uint16{0x221}},                       // has the store's line
		{"sm_110", "min.s32 =r, $r, $r", "sm_110", []uint16{0x217}},                 // has the load's line
		{"sm_90", "@$p trap", "sm_90", []uint16{0x94d, 0x95c}},                      // has the kernel's last line
		{"sm_90", "setmaxnreg.dec.sync.aligned.u32 40", "sm_90a", []uint16{0x918, 0x9c8}},
		{"sm_100", "setmaxnreg.dec.sync.aligned.u32 40", "sm_100f", []uint16{0x918, 0x9c8}},
		{"sm_80", "setmaxnreg.dec.sync.aligned.u32 40", "", nil},
	} {
		r := compileOrSkip(t, c.arch, []Spelling{parseSpelling("test\t" + c.instruction)})[0]
		var got []uint16
		for _, i := range r.Own {
			got = append(got, opcode(r.Code[i*cubin.InstructionSize:]))
		}
		if r.Target != c.target || r.NeedsSuffix() != (len(c.target) > len(c.arch)) || !slices.Equal(got, c.opcodes) {
			t.Errorf("%s on %s: got %#x for %q, want %#x for %q", r.Text, c.arch, got, r.Target, c.opcodes, c.target)
		}
	}
}

func TestWholeListOnBlackwell(t *testing.T) {
	for _, r := range compileOrSkip(t, "sm_100", Spellings()) {
		switch {
		case r.Compiled() && (len(r.Own) == 0 || r.Refusal != ""):
			t.Errorf("%s compiled to no words, or kept the refusal %q", r.Text, r.Refusal)
		case !r.Compiled() && !strings.Contains(r.Refusal, "not supported on .target 'sm_100a'"):
			t.Errorf("%s: %s", r.Text, r.Refusal)
		case r.Family == "wgmma" && r.Compiled(), r.Family == "tcgen05" && r.Compiled() && !r.NeedsSuffix():
			t.Errorf("%s compiled for %s", r.Text, r.Target)
		}
	}
}

func TestRefusalSparesTheNeighbours(t *testing.T) {
	good := parseSpelling("test\tbrev.b32 =r, $r")
	results := compileOrSkip(t, "sm_80", []Spelling{good, parseSpelling("test\tbrev.b32 =r, $r, $r"), good})
	if !results[0].Compiled() || results[1].Compiled() || results[1].Refusal == "" || !slices.Equal(results[0].Code, results[2].Code) {
		t.Errorf("got %+v", results)
	}
}

func TestMissingTool(t *testing.T) {
	if _, err := Compile(t.Context(), "", "sm_1", nil); !errors.Is(err, ErrNotFound) {
		t.Errorf("for an unknown architecture: %v", err)
	}
	path := filepath.Join(t.TempDir(), "ptxas")
	if _, err := Compile(t.Context(), path, "sm_90", nil); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("for a missing program: %v", err)
	}
}
