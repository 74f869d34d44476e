package isa_test

import (
	"testing"

	"github.com/sassatlas/sassatlas/isa"
)

func TestUseAsText(t *testing.T) {
	for text, want := range map[string]isa.Use{
		"-": {}, "r2": {Read: 2}, "w128/4": {Written: 128, Align: 4}, "r1w1": {Read: 1, Written: 1}, "r2+2/2": {Read: 2, Offset: 2, Align: 2},
	} {
		if got, ok := isa.ParseUse(text); !ok || got != want || want.String() != text {
			t.Errorf("%q is %+v, %v, and %+v is %q", text, got, ok, want, want.String())
		}
	}
	for _, text := range []string{"", "?", "r", "r0", "w1r1", "r2x", "r99999999999999999999"} {
		if got, ok := isa.ParseUse(text); ok {
			t.Errorf("%q is taken for %+v", text, got)
		}
	}
}

func TestSummaryOfUses(t *testing.T) {
	for want, texts := range map[string][]string{
		"":                            {"?"},
		"neither reads nor writes":    {"-"},
		"writes 1, 2 or 4 registers":  {"w4/4", "w1", "w2/2", "?", "w1"},
		"reads and writes 1 register": {"r1w1"},

		"reads 4 registers and writes 2 registers": {"r4w2"},
	} {
		r := isa.RegisterAccess{Uses: &isa.Lookup{}}
		for _, text := range texts {
			r.Uses.Table = append(r.Uses.Table, isa.Entry{Text: text})
		}
		if got := r.Summary(); got != want {
			t.Errorf("%q: got %q, want %q", texts, got, want)
		}
	}
}
