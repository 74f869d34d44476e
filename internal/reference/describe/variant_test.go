package describe

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

func allBooks(t *testing.T) map[string]*Book {
	books := map[string]*Book{}
	for _, a := range specs.Archs() {
		books[a.Name] = open(t, a.Name)
	}
	return books
}

// The file has each anchor of the first release with a word of its variant. It is never regenerated.
func TestReleasedAnchorsKeepTheirMeaning(t *testing.T) {
	file, err := os.Open("testdata/released-anchors.txt.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	books := allBooks(t)
	for lines := bufio.NewScanner(text); lines.Scan(); {
		var arch, anchor string
		var w isa.Word
		if _, err := fmt.Sscanf(lines.Text(), "%s %s 0x%16x%16x", &arch, &anchor, &w.Hi, &w.Lo); err != nil {
			t.Fatal(err)
		}
		b := books[arch]
		inst, err := sass.Decode(b.Arch, w, 0)
		if err != nil || b.Anchor(inst.Form()) != anchor && b.FormerAnchor(inst.Form()) != anchor {
			t.Errorf("%s#%s led to %v, which is now at #%s (%v)", arch, anchor, inst, b.Anchor(inst.Form()), err)
		}
	}
}

func TestEachVariantHasItsOwnHeading(t *testing.T) {
	titles := map[string]bool{}
	for _, b := range allBooks(t) {
		for _, f := range b.Arch.Spec().Forms {
			title := b.Name() + " " + b.Heading(f).Title()
			if titles[title] {
				t.Errorf("%q does not say what sets the variant apart", title)
			}
			titles[title] = true
		}
	}
	for _, want := range []string{
		"sm_90 I2F R,R (with .F64, .S64 or .U64)", "sm_90 I2F R,R (without .F64, .S64 or .U64)",
		"sm_70 ATOMS R,[R+I],R (bit 91 set)", "sm_90 POPC R,R",
	} {
		if !titles[want] {
			t.Errorf("no variant is headed %q", want)
		}
	}
}

func TestTwins(t *testing.T) {
	books := allBooks(t)
	found := map[string]string{}
	for _, b := range books {
		for _, other := range books {
			for _, f := range b.Arch.Spec().Forms {
				own, twin := b.Heading(f), b.Twin(f, other)
				isNamesake := func(g *isa.Form) bool {
					return g != nil && other.Heading(g).Name == own.Name && other.Heading(g).Signature == own.Signature
				}
				if b == other && twin != f || slices.ContainsFunc(other.Forms(f.Mnemonic), isNamesake) && !isNamesake(twin) {
					t.Fatalf("%s of %s misses its twin on %s", own.Title(), b.Name(), other.Name())
				}
				if twin != nil && b.Name() == "sm_90" {
					found[own.Title()+" on "+other.Name()] = other.Heading(twin).Title()
				}
			}
		}
	}
	for from, want := range map[string]string{
		"IMAD.HI R,P,R,R,R on sm_89":                 "IMAD.HI R,P,R,R,R",
		"I2F R,R (with .F64, .S64 or .U64) on sm_75": "I2F R,R (with .F64, .S64 or .U64)",
		"POPC R,c[I][I] on sm_100":                   "",
	} {
		if found[from] != want {
			t.Errorf("%s is %q, want %q", from, found[from], want)
		}
	}
}

func TestCountsAndExamplesAreTheVariantsOwn(t *testing.T) {
	b := open(t, "sm_90")
	for _, mnemonic := range b.Mnemonics {
		for _, f := range b.Instruction(mnemonic).Forms {
			for _, field := range f.Fields {
				var sum uint64
				for _, uses := range field.RowUses {
					sum += uses
				}
				if sum != 0 && sum != f.Uses {
					t.Errorf("%s has %d uses, and its %s has %d", f.Title(), f.Uses, field.Name, sum)
				}
			}
			if e := f.Typical; e != nil && e.Place() == "" {
				if inst, _ := sass.Decode(b.Arch, e.Word.Word, 0); inst.String() != e.Text.String() {
					t.Errorf("the example %v gives no address, and without one its word is %v", e.Text, inst)
				}
			}
		}
	}
}
