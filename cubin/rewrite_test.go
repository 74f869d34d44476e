package cubin

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestUnchangedRewrite(t *testing.T) {
	for _, name := range testCubins {
		data := load(t, name)
		for _, f := range mustParse(t, data).Functions {
			check(t, f.Rewrite(swap(&f, 0, 0)))
		}
		if !bytes.Equal(data, load(t, name)) {
			t.Errorf("%s changed", name)
		}
	}
}

// After any accepted swap, marks and relocations sit on the same words as before, and a second swap undoes it.
func TestReferencesFollowTheirInstructions(t *testing.T) {
	referencedWords := func(f *Function) []string {
		marks, err := f.Marks()
		check(t, err)
		var words []string
		for _, m := range marks {
			words = append(words, m.Attribute+string(f.Code[m.Offset:][:InstructionSize]))
		}
		for _, r := range f.Relocations {
			words = append(words, r.Type.String()+r.Symbol+string(f.Code[r.Offset:][:InstructionSize]))
		}
		slices.Sort(words)
		return words
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range testCubins {
		data, original, accepted := load(t, name), load(t, name), 0
		for _, f := range mustParse(t, data).Functions {
			want, count := referencedWords(&f), len(f.Code)/InstructionSize
			for range 200 {
				a, b := random.IntN(count)*InstructionSize, random.IntN(count)*InstructionSize
				if f.Rewrite(swap(&f, a, b)) == nil {
					accepted++
					reread := function(t, data, f.Name)
					if !slices.Equal(referencedWords(reread), want) || !reflect.DeepEqual(reread.Branches, f.Branches) ||
						!slices.Equal(describeRelocations(reread), describeRelocations(&f)) {
						t.Fatalf("%s %s: swapping %#x and %#x lost a reference", name, f.Name, a, b)
					}
					check(t, f.Rewrite(swap(&f, a, b)))
				}
				if !bytes.Equal(data, original) {
					t.Fatalf("%s %s: swapping %#x and %#x left a trace", name, f.Name, a, b)
				}
			}
		}
		if accepted < 100 {
			t.Errorf("%s: only %d swaps were accepted", name, accepted)
		}
	}
}

func TestNvdisasmReadsRewrite(t *testing.T) {
	data := load(t, "sm_75_relocatable.cubin")
	f := function(t, data, "reduce")
	check(t, f.Rewrite(swap(f, 0x40, 0x50)))
	check(t, f.Rewrite(swap(f, 0x80, 0x90)))
	// The call moves down by one, and its return address with it.
	edit := swap(f, 0xb0, 0xc0)
	edit.Labels = map[int]int{0xc0: 0xd0}
	check(t, f.Rewrite(edit))
	if got := describeRelocations(function(t, data, "reduce"))[0]; got != "80 R_CUDA_ABS32_LO_32 reduce d0 d0" {
		t.Errorf("got relocation %s", got)
	}
	listing := runOn(t, data, "nvdisasm") + runOn(t, data, "cuobjdump", "-elf")
	for _, want := range []string{
		"/*0040*/ @P0 EXIT ;",
		"/*0080*/ MOV R20, 32@lo((reduce + .L_x_0@srel)) ;",
		"/*00c0*/ CALL.ABS.NOINC `(_Z7collatzi) ; .L_x_0: /*00d0*/",
		"EIATTR_EXIT_INSTR_OFFSETS Format: EIFMT_SVAL Value: 0x40 0x260 0x340",
	} {
		if !strings.Contains(listing, want) {
			t.Errorf("the listing lacks %q", want)
		}
	}
}

func TestSymbolsAndJumpTablesFollowLabels(t *testing.T) {
	data := load(t, "sm_90a.cubin")
	reduce, choose := function(t, data, "reduce"), function(t, data, "choose")
	check(t, reduce.Rewrite(Edit{Code: reduce.Code, Labels: map[int]int{0x280: 0x290}}))
	check(t, choose.Rewrite(Edit{Code: choose.Code, Labels: map[int]int{0x90: 0xc0, 0xc0: 0xd0}}))
	for _, f := range []*Function{reduce, function(t, data, "reduce")} {
		if s := f.Symbols[0]; s.Offset != 0x290 || s.Size != 0x1f0 {
			t.Errorf("the symbol has %#x bytes at %#x", s.Size, s.Offset)
		}
	}
	for _, f := range []*Function{choose, function(t, data, "choose")} {
		if got := f.Branches[0].Targets; !slices.Equal(got, []int{0xc0, 0xd0, 0xf0}) {
			t.Errorf("the targets are %#x", got)
		}
	}
	if want := ".nv.constant2.choose 0x000000c0 0x000000d0 0x000000f0"; !strings.Contains(runOn(t, data, "cuobjdump", "-elf"), want) {
		t.Errorf("cuobjdump does not show %q", want)
	}
}

func TestRewriteRefusals(t *testing.T) {
	for _, c := range []struct {
		file, function, want string
		edit                 func(f *Function) Edit
	}{
		{"sm_90a.cubin", "reduce", "keeps its length", func(f *Function) Edit { return Edit{Code: f.Code[16:]} }},
		{"sm_90a.cubin", "reduce", "moves 1 instructions", func(f *Function) Edit { return Edit{Code: f.Code, Moved: []int{0}} }},
		{"sm_90a.cubin", "reduce", "taken or outside", func(f *Function) Edit { return Edit{Code: f.Code, Moved: make([]int, 0x48)} }},
		{"sm_90a.cubin", "reduce", "no instruction starts", func(f *Function) Edit { return Edit{Code: f.Code, Labels: map[int]int{0: 8}} }},
		{"sm_90a.cubin", "reduce", "symbol $reduce$_Z7collatzi: instructions move across", func(f *Function) Edit { return swap(f, 0x270, 0x280) }},
		{"sm_90a.cubin", "choose", "jump table of the indirect branch at 0x80", func(f *Function) Edit { return swap(f, 0xb0, 0xc0) }},
		{"sm_75_relocatable.cubin", "choose", "cannot move", func(f *Function) Edit {
			return Edit{Code: f.Code, Labels: map[int]int{f.Branches[0].Targets[1]: 0}}
		}},
		{"sm_90a.cubin", "reduce", "would end before it starts", func(f *Function) Edit { return Edit{Code: f.Code, Labels: map[int]int{0x480: 0}} }},
		{"sm_75_relocatable.cubin", "reduce", "across its label at 0xc0", func(f *Function) Edit { return swap(f, 0xb0, 0xc0) }},
		{"sm_52_abi7.cubin", "increment", "sm_52 code cannot", func(f *Function) Edit { return Edit{Code: f.Code} }},
	} {
		data := load(t, c.file)
		f := function(t, data, c.function)
		wantError(t, f.Rewrite(c.edit(f)), c.want)
		if !bytes.Equal(data, load(t, c.file)) {
			t.Errorf("%s: the refused edit changed the cubin", c.want)
		}
	}
}

func TestUnknownAttributeStopsOnlyMoves(t *testing.T) {
	data := bytes.ReplaceAll(load(t, "sm_90a.cubin"), []byte("\x04\x36\x04\x00"), []byte("\x04\xee\x04\x00"))
	f := function(t, data, "reduce")
	edit := swap(f, 0x10, 0x20)
	wantError(t, f.Rewrite(edit), "attribute 0xee: it is unknown")
	check(t, f.Rewrite(Edit{Code: edit.Code}))
	if !bytes.Equal(function(t, data, "reduce").Code, edit.Code) {
		t.Error("the code was not written")
	}
}
