package lowering_test

import (
	"slices"
	"strings"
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
		"ld.global.f32":                     "LDG",
		"ld.b32":                            "LD",
		"cvt.rn.f32.s32":                    "I2FP",
		"cvt.s32.f32":                       "F2I",
		"sqrt.rn.f32":                       "MUFU",
		"div.rn.f32":                        "MUFU",
		"%clock":                            "CS2R",
		"mov.u32 %r1, %laneid;":             "S2R",
		"$L__BB0_2: st.shared::cta.u32 [%r1], %r2;":                      "STS",
		`asm volatile("{\n\tcp.async.cg.shared.global [%0], [%1], 16;}"`: "LDGSTS",
	} {
		if found := m.Find(query); len(found) == 0 || found[0].Main != want || found[0].Lacks != nil {
			t.Errorf("%s: got %v, want %s first", query, found, want)
		}
	}
	for _, query := range []string{"", "...", "f32", "tcgen05.mma"} {
		if found := m.Find(query); len(found) > 0 {
			t.Errorf("%q finds %s", query, found[0].PTX)
		}
	}
}

func TestNearest(t *testing.T) {
	m := open(t, "sm_90")
	for _, c := range []struct{ query, main, lacks string }{
		{"ld.relaxed.gpu.shared.u32", "LDS", "relaxed gpu"}, // not the LDG that has all but .shared
		{"wgmma.mma_async.sync.aligned.m64n40k16.f32.bf16.bf16", "HGMMA", "m64n40k16"},
		{"mad.lo.u32", "IMAD", "u32"},
		{"sqrt.rz.f64", "MUFU", "rz"},
		{"%tid.z", "S2R", "z"},
		{"fma.s32", "FFMA", "s32"},
	} {
		found := m.Find(c.query)
		if len(found) == 0 || found[0].Main != c.main || strings.Join(found[0].Lacks, " ") != c.lacks {
			t.Errorf("%s: got %v, want %s without %s", c.query, found, c.main, c.lacks)
		}
	}
}

func TestShort(t *testing.T) {
	e := lowering.Entry{PTX: "x {%f0, %f1, %f2, %f3, %f4}, {%r5, %r6, %r7, %r8}"}
	if got := e.Short(); got != "x {%f0, …, %f4}, {%r5, %r6, %r7, %r8}" {
		t.Error(got)
	}
}

func FuzzFind(f *testing.F) {
	f.Add("@%p1 ld.global.nc.L1::no_allocate.v4.f32 {%f1}, [%rd1];")
	f.Add("mov.u32 %r1, %tid.x")
	m := lowering.Map{{Name: "ld.global.b32"}, {Name: "mov.u32", PTX: "mov.u32 %r0, %tid.x"}, {Name: "cvt.rn.f32.s32"}}
	f.Fuzz(func(t *testing.T, query string) {
		for i, match := range m.Find(query) {
			if i > 0 && match.Lacks != nil {
				t.Errorf("%q: only the first entry may be the nearest", query)
			}
		}
	})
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
