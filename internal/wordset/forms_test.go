package wordset

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
)

// randomForm has one rule, over two bits and a test that may share them. All lie in bits 16-19.
func randomForm(r *rand.Rand) *isa.Form {
	low := r.Uint64N(8)
	rule := &isa.Lookup{
		Bits:  isa.Bits{{Start: 16 + uint8(r.IntN(3)), Width: 2}},
		Tests: []isa.Test{{Bits: isa.Bits{{Start: 17, Width: 3}}, Values: []isa.Interval{{Min: low, Max: low + r.Uint64N(8-low)}}}},
		Table: make(isa.Table, 8),
	}
	for i := range rule.Table {
		if r.IntN(3) != 0 {
			rule.Table[i].Status = isa.Rejected
		}
	}
	return &isa.Form{Mnemonic: "X", Fixed: isa.Opcode(1).Pattern(), Rules: []*isa.Lookup{rule}}
}

func TestCheckDisjointAgreesWithTryingEveryWord(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	outcomes := map[string]int{}
	for range 500 {
		a, b := randomForm(r), randomForm(r)
		var inA, inB, inBoth bool
		for value := range uint64(16) {
			w := isa.Word{Lo: value<<16 | 1}
			x, y := a.Rules[0].At(w).Status.Legal(), b.Rules[0].At(w).Status.Legal()
			inA, inB, inBoth = inA || x, inB || y, inBoth || x && y
		}
		want := ""
		if inBoth {
			want = "and in another form"
		} else if !inA || !inB {
			want = "has no word"
		}
		outcomes[want]++
		if err := CheckDisjoint([]*isa.Form{a, b}); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Fatalf("%v and %v: got %v, want %q", a.Rules[0], b.Rules[0], err, want)
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the forms gave only %v", outcomes)
	}
}
