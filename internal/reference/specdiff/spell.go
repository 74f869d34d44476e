package specdiff

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

const thisForm = "this variant"

func codec(f *isa.Slot) string {
	codec := map[bool]string{false: "unsigned", true: "signed"}[f.Signed]
	for _, option := range []struct {
		on   bool
		text string
	}{
		{f.Zero, "with a zero register"},
		{f.Relative, "relative"},
		{f.Invert != 0, fmt.Sprintf("xor %#x", f.Invert)},
		{f.Shift != 0, fmt.Sprintf("shifted by %d", f.Shift)},
		{f.Bias != 0, fmt.Sprintf("plus %d", f.Bias)},
		{f.Exponent != 0, fmt.Sprintf("a float with %d exponent bits", f.Exponent)},
		{f.Quiet, "every NaN printed as QNAN"},
	} {
		if option.on {
			codec += ", " + option.text
		}
	}
	return codec
}

func spellBits(b isa.Bits) string {
	switch b.Width() {
	case 0:
		return "no bits"
	case 1:
		return "bit " + b.String()
	}
	return "bits " + b.String()
}

func spellText(text string) string { return cmp.Or(text, "(no text)") }

// spellCodes is empty for a field that has no bits.
func (f *field) spellCodes(codes []int) string {
	if f.bits == nil {
		return ""
	}
	var texts []string
	for _, code := range codes {
		texts = append(texts, fmt.Sprintf("%#x", code))
	}
	return someOf(texts, ",")
}

func someOf(texts []string, separator string) string {
	const most = 8
	if len(texts) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:most], separator), len(texts)-most)
	}
	return strings.Join(texts, separator)
}
