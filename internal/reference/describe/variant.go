package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

// A Heading is what a reader knows a variant by. No two variants of an architecture have the same.
type Heading struct {
	Name      string `json:"name"`              // "I2F"
	Signature string `json:"signature"`         // "R,R"
	Differs   string `json:"differs,omitempty"` // "with .F64, .S64 or .U64", if another variant has both of those
}

// Title gives the heading in one line.
func (h Heading) Title() string { return strings.TrimSpace(h.Name + " " + h.Operands()) }

// Operands gives all of the heading but its name.
func (h Heading) Operands() string {
	if h.Differs == "" {
		return h.Signature
	}
	return strings.TrimSpace(h.Signature + " (" + h.Differs + ")")
}

// Heading names one of the book's forms.
func (b *Book) Heading(f *isa.Form) Heading { return b.headings[f.Mnemonic]()[f] }

// headingsOf names the forms of one mnemonic.
func headingsOf(forms []*isa.Form) map[*isa.Form]Heading {
	alike, headings := map[Heading][]*isa.Form{}, map[*isa.Form]Heading{}
	for _, f := range forms {
		h := Heading{Name: f.Name(), Signature: f.Signature()}
		alike[h] = append(alike[h], f)
	}
	for h, group := range alike {
		for i, differs := range tellApart(group) {
			h.Differs = differs
			headings[group[i]] = h
		}
	}
	return headings
}

// tellApart says of each form how it differs from the others: by its modifiers if it can, and else by its bits.
func tellApart(forms []*isa.Form) []string {
	phrases := make([]string, len(forms))
	if len(forms) == 1 {
		return phrases
	}
	space := wordset.NewSpace()
	var all []*spellings
	for _, f := range forms {
		all = append(all, spellingsOf(space, f))
	}
	for i, own := range all {
		phrases[i] = cmp.Or(own.unlike(slices.Delete(slices.Clone(all), i, i+1)), "part "+strconv.Itoa(i+1))
	}
	return phrases
}

// spellings knows which words of a form print each modifier or suffix.
type spellings struct {
	form   *isa.Form
	space  *wordset.Space
	words  wordset.Set
	tokens []string // those that some word prints, with their dots
	having map[string]wordset.Set
}

func spellingsOf(space *wordset.Space, f *isa.Form) *spellings {
	s := &spellings{form: f, space: space, words: space.Form(f), having: map[string]wordset.Set{}}
	for slot := range f.Slots() {
		l := slot.Lookup
		if slot.Kind == isa.Literal {
			l = &isa.Lookup{Table: isa.Table{{Text: slot.Text}}}
		} else if slot.Kind != isa.Choice || isReuse(slot) {
			continue
		}
		for _, text := range texts(l.Table) {
			if text[0] == '.' {
				s.add(text, space.Where(l, func(index int) bool { return l.Table[index].Text == text }))
			}
		}
	}
	return s
}

func (s *spellings) add(text string, words wordset.Set) {
	if words = s.space.And(s.words, words); words == wordset.Empty {
		return
	}
	for token := range strings.SplitSeq(text[1:], ".") {
		s.tokens = appendNew(s.tokens, "."+token)
		s.having["."+token] = s.space.Or(s.having["."+token], words)
	}
}

// marks returns a few tokens of which each word has one, and which the other form never prints. It may be nil.
func (s *spellings) marks(other *spellings) []string {
	coverAll := func(tokens []string) bool {
		words := wordset.Empty
		for _, token := range tokens {
			words = s.space.Or(words, s.having[token])
		}
		return words == s.words
	}
	own := slices.DeleteFunc(slices.Clone(s.tokens), func(token string) bool { return other.having[token] != wordset.Empty })
	if !coverAll(own) {
		return nil
	}
	for i := len(own) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(own), i, i+1); coverAll(fewer) {
			own = fewer
		}
	}
	slices.Sort(own)
	return own
}

// unlike gives a phrase such as "with .F64", "without .F64" or "bit 91 set" that is true of none of the others.
// It is empty if some other form differs in neither modifiers nor fixed bits.
func (s *spellings) unlike(others []*spellings) string {
	var parts, lacks, bits []string
	for _, other := range others {
		with, without, fixed := s.marks(other), other.marks(s), byFixedBits(s.form, other.form)
		switch {
		case with != nil && (without == nil || len(with) <= len(without)):
			parts = appendNew(parts, "with "+list(with, "or"))
		case without != nil:
			lacks = appendNew(lacks, without...)
		case fixed != "":
			bits = appendNew(bits, fixed)
		default:
			return ""
		}
	}
	if lacks != nil {
		parts = append(parts, "without "+list(lacks, "or"))
	}
	return strings.Join(append(parts, bits...), "; ")
}

// byFixedBits gives "bit 91 set" or "opcode 0x0312", or "" if the forms fix no bit differently.
func byFixedBits(f, other *isa.Form) string {
	differing := f.Fixed.Value.Xor(other.Fixed.Value).And(f.Fixed.Mask).And(other.Fixed.Mask)
	switch bits := isa.BitsOf(differing); {
	case bits == nil:
		return ""
	case bits.Width() == 1 && bits[0].Start >= 12:
		return fmt.Sprintf("bit %v %s", bits, []string{"clear", "set"}[bits.Get(f.Fixed.Value)])
	case f.Opcode() != other.Opcode():
		return "opcode " + f.Opcode().String()
	default:
		return "bits " + byRun(bits, f.Fixed.Value)
	}
}
