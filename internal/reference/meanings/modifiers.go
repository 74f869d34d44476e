package meanings

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

type modifierKey struct{ mnemonic, token string }

type modifier struct{ group, meaning string }

var modifiers = sync.OnceValue(func() map[modifierKey]modifier {
	all := map[modifierKey]modifier{}
	var group, scope string
	for line := range lines(modifiersFile) {
		tokens, meaning, ok := strings.Cut(line, "\t")
		if !ok {
			group, scope, _ = strings.Cut(line, ": ")
			continue
		}
		for mnemonic := range strings.FieldsSeq(scope) {
			for token := range strings.FieldsSeq(tokens) {
				all[modifierKey{mnemonic, token}] = modifier{group, meaning}
			}
		}
	}
	return all
})

// findModifier prefers what is said for the mnemonic, then for the one that it is like, then for all.
func findModifier(mnemonic, token string) modifier {
	var like string
	if e := mnemonics().entries[mnemonic]; e != nil {
		like = e.like
	}
	for _, scope := range []string{mnemonic, like, "*"} {
		if m := cmp.Or(modifiers()[modifierKey{scope, token}], modifiers()[modifierKey{scope, anyNumber(token)}]); m.group != "" {
			return m
		}
	}
	return modifier{}
}

// Modifier explains one modifier, operand suffix or operand flag of a mnemonic, such as ".FTZ", "H0_H0" or "-".
// It returns "" if the meaning is not known.
func Modifier(mnemonic, token string) string {
	return findModifier(mnemonic, strings.TrimPrefix(token, ".")).meaning
}

// GroupName names a table of a mnemonic from the texts of its valid entries, such as "", ".RM" and ".RZ".
// A text may hold several modifiers, so a name may have several parts: "memory order and scope".
// It returns "" if fewer than half of the modifiers are known.
func GroupName(mnemonic string, texts []string) string {
	if slices.Contains(texts, ".64") && slices.Contains(texts, ".U32") { // elsewhere .64 is a size or a type
		return "width"
	}
	var groups []string
	seen, known := map[string]bool{"": true}, 0
	for _, text := range texts {
		if strings.HasPrefix(text, "SR_") {
			return "special register"
		}
		for token := range strings.SplitSeq(text, ".") {
			if seen[token] {
				continue
			}
			seen[token] = true
			if group := findModifier(mnemonic, token).group; group != "" {
				known++
				if !slices.Contains(groups, group) {
					groups = append(groups, group)
				}
			}
		}
	}
	if known == 0 || 2*known < len(seen)-1 {
		return ""
	}
	last := len(groups) - 1
	return join(strings.Join(groups[:last], ", "), " and ", groups[last])
}

var specialRegisters = sync.OnceValue(func() map[string]string { return twoColumns(specialRegistersFile) })

// SpecialRegister explains a register such as "SR_TID.X". It returns "" if the meaning is not known.
func SpecialRegister(name string) string {
	return cmp.Or(specialRegisters()[name], specialRegisters()[anyNumber(name)])
}
