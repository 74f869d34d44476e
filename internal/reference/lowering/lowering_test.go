package lowering_test

import (
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/internal/reference/lowering"
	"github.com/sassatlas/sassatlas/sass"
)

func open(t *testing.T, name string) lowering.Map {
	t.Helper()
	arch, err := sass.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return lowering.New(arch)
}

func TestFind(t *testing.T) {
	m := open(t, "sm_90")
	for query, want := range map[string]string{
		"popc.b32":                          "POPC",
		"FMA.F64.RN":                        "DFMA",
		"@%p1 fma.rn.f32 %f1, %f2, %f3, 1;": "FFMA",
		"shfl.bfly":                         "SHFL",
		"wgmma.mma_async.e4m3":              "QGMMA",
	} {
		if found := m.Find(query); len(found) == 0 || found[0].Main != want {
			t.Errorf("%s: got %v, want %s first", query, found, want)
		}
	}
	for _, query := range []string{"", "...", "f32", "fma.s32", "tcgen05.mma"} {
		if found := m.Find(query); len(found) > 0 {
			t.Errorf("%q finds %s", query, found[0].PTX)
		}
	}
}

func TestProducingAndItsTarget(t *testing.T) {
	for _, c := range []struct{ arch, mnemonic, first, target string }{
		{"sm_70", "POPC", "popc.b32", "sm_70"},
		{"sm_90", "BREV", "brev.b32", "sm_90"},
		{"sm_90", "BGMMA", "wgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc", "sm_90a"},
		{"sm_100", "UTCOMMA", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale", "sm_100f"},
		{"sm_100", "UTCIMMA", "tcgen05.mma.cta_group::1.kind::i8", "sm_100a"},
	} {
		found := open(t, c.arch).Producing(c.mnemonic)
		if len(found) == 0 || found[0].Name != c.first || found.Target() != c.target || found[0].NeedsSuffix() == (c.target == c.arch) {
			t.Errorf("%s %s: got %v", c.arch, c.mnemonic, found)
		}
	}
	if found := open(t, "sm_90").Producing("IPA"); len(found) > 0 || found.Target() != "" {
		t.Errorf("IPA comes from %v", found)
	}
}

func TestEveryRecordedWordDecodes(t *testing.T) {
	for _, name := range []string{"sm_70", "sm_86", "sm_120"} {
		m := open(t, name)
		for _, e := range m {
			if slices.ContainsFunc(e.Code, func(l lowering.Line) bool { return l.Inst.Form() == nil }) {
				t.Errorf("%s: a word of %s is in no form", name, e.PTX)
			}
		}
		if len(m) < 300 {
			t.Errorf("%s has %d spellings", name, len(m))
		}
	}
}
