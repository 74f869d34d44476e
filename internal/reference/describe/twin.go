package describe

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// Twin returns the variant of another architecture that stands for one of the book's, or nil. That is the one with
// the same name and operands, or else the one that takes its example, as a text or as a word.
func (b *Book) Twin(f *isa.Form, other *Book) *isa.Form {
	namesakes := other.namesakes(b.Heading(f))
	if len(namesakes) == 0 {
		return b.exampleHome(f, other)
	}
	for _, alike := range []func(*isa.Form) bool{
		func(g *isa.Form) bool { return len(namesakes) == 1 || other.Heading(g) == b.Heading(f) },
		func(g *isa.Form) bool { return g.Opcode() == f.Opcode() && g == b.exampleHome(f, other) },
		func(g *isa.Form) bool { return g.Opcode() == f.Opcode() },
		func(g *isa.Form) bool { return g == b.exampleHome(f, other) },
	} {
		if at := slices.IndexFunc(namesakes, alike); at >= 0 {
			return namesakes[at]
		}
	}
	return namesakes[0]
}

// namesakes returns the forms that have a heading's name and signature.
func (b *Book) namesakes(h Heading) []*isa.Form {
	mnemonic, _, _ := strings.Cut(h.Name, ".")
	return slices.DeleteFunc(slices.Clone(b.forms[mnemonic]), func(f *isa.Form) bool {
		own := b.Heading(f)
		return own.Name != h.Name || own.Signature != h.Signature
	})
}

// exampleHome returns the form in which another architecture has an example of f, or nil.
func (b *Book) exampleHome(f *isa.Form, other *Book) *isa.Form {
	if other.forms[f.Mnemonic] == nil {
		return nil
	}
	w := b.plain[f]()
	if c := f.Compiled; c != nil && c.Seen {
		w = c.Example
	}
	inst, _ := sass.Decode(b.Arch, w, 0) // a spec whose example is no word gives an empty text, which finds nothing
	same, _ := sass.Decode(other.Arch, w, 0)
	if g := same.Form(); g != nil && g.Mnemonic == f.Mnemonic && slices.Equal(same.Modifiers(), inst.Modifiers()) {
		// The operands may differ, unless they are those of another variant here: sm_72 reads cx[][] as c[][].
		if same.String() == inst.String() || len(b.namesakes(other.Heading(g))) == 0 {
			return g
		}
	}
	parsed, _ := sass.Parse(other.Arch, inst.String(), 0) // misaligned registers are an error that leaves the form
	return parsed.Form()
}

// plainWord returns the word that a page shows as distilled.
func (b *Book) plainWord(f *isa.Form) isa.Word {
	return wordset.Distilled(f).With(f.Ignored(), b.Arch.Spec().Fill(f))
}

// mergedAnchors has the anchors of variants that have become part of another, by the architecture and anchor of that.
var mergedAnchors = map[string]string{
	"sm_90 IGMMA_R_UR_R_UP_R_I_gsb":   "IGMMA_R_UR_R_UP_R_I_gsb-2",
	"sm_90 IGMMA_R_R_UR_R_UP_R_I_gsb": "IGMMA_R_R_UR_R_UP_R_I_gsb-2",
	"sm_90 QGMMA_R_UR_R_UP_R_I_gsb":   "QGMMA_R_UR_R_UP_R_I_gsb-2",
	"sm_90 QGMMA_R_R_UR_R_UP_R_I_gsb": "QGMMA_R_R_UR_R_UP_R_I_gsb-2",
}

// FormerAnchor returns a second anchor that links to the form have used, or "".
func (b *Book) FormerAnchor(f *isa.Form) string {
	former := mergedAnchors[b.Name()+" "+b.anchors[f]]
	if former == "" || slices.ContainsFunc(b.forms[f.Mnemonic], func(g *isa.Form) bool { return b.anchors[g] == former }) {
		return "" // a stored spec may still have both variants
	}
	return former
}
