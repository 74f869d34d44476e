package viewer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/isa"
)

// searchIndex is what assets/search.js looks through; assets/types.d.ts has its twin. Equal entries of several
// architectures are one, with a bit in Archs for each.
type searchIndex struct {
	Archs     []string          `json:"archs"`
	Mnemonics []*searchMnemonic `json:"mnemonics"`
}

type searchMnemonic struct {
	Name  string         `json:"name"`
	Title string         `json:"title"`
	Text  string         `json:"text"`
	Archs int            `json:"archs"`
	Uses  uint64         `json:"uses"`
	Forms []*searchForm  `json:"forms"` // the most used first
	PTX   map[string]int `json:"ptx"`   // architectures by the name of a PTX instruction that becomes it
}

type searchForm struct {
	formFacts
	Archs int `json:"archs"`
	uses  uint64
}

type formFacts struct {
	Anchor    string     `json:"anchor"`
	Name      string     `json:"name"`
	Signature string     `json:"signature"`
	Opcode    isa.Opcode `json:"opcode"`
	Modifiers string     `json:"modifiers"` // all that it can have: ".E.64.128."
}

func (s *Site) addSearchIndex() {
	// A script rather than JSON, so that search also works on pages opened from a disk.
	s.files["assets/search-index.js"] = func(backend) ([]byte, error) {
		data, err := json.Marshal(s.searchIndex())
		return fmt.Appendf(nil, "globalThis.searchIndex = %s;\n", data), err
	}
}

func (s *Site) searchIndex() searchIndex {
	var index searchIndex
	mnemonics, forms := map[string]*searchMnemonic{}, map[formFacts]*searchForm{}
	for i, a := range s.archs {
		index.Archs = append(index.Archs, a.Name())
		for _, f := range a.Arch.Spec().Forms {
			m := mnemonics[f.Mnemonic]
			if m == nil {
				summary := describe.Summarize(f.Mnemonic)
				m = &searchMnemonic{Name: f.Mnemonic, Title: summary.Title, Text: summary.Description, PTX: map[string]int{}}
				mnemonics[f.Mnemonic] = m
			}
			facts := formFacts{a.Anchor(f), f.Name(), f.Signature(), f.Opcode(), modifiersOf(f)}
			if forms[facts] == nil {
				forms[facts] = &searchForm{formFacts: facts}
				m.Forms = append(m.Forms, forms[facts])
			}
			m.Archs |= 1 << i
			forms[facts].Archs |= 1 << i
			if f.Compiled != nil {
				m.Uses += f.Compiled.Uses
				forms[facts].uses += f.Compiled.Uses
			}
		}
		for _, e := range a.PTX() {
			if m := mnemonics[e.Main]; m != nil {
				m.PTX[e.Name] |= 1 << i
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(mnemonics)) {
		m := mnemonics[name]
		slices.SortStableFunc(m.Forms, func(a, b *searchForm) int { return cmp.Compare(b.uses, a.uses) })
		index.Mnemonics = append(index.Mnemonics, m)
	}
	return index
}

func modifiersOf(f *isa.Form) string {
	tokens := map[string]bool{"": true}
	for _, s := range f.Modifiers {
		entries := isa.Table{{Text: s.Text}}
		if s.Kind == isa.Choice {
			entries = s.Lookup.Table
		}
		for _, e := range entries {
			for token := range strings.SplitSeq(e.Text, ".") {
				tokens[strings.ToUpper(token)] = true
			}
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(tokens)), ".") + "."
}
