package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// maxBriefVariants bounds the variants in a brief page.
const maxBriefVariants = 12

// Brief gives a page that fits a screen or two: the account, the most used variants with an example each, and the
// modifiers.
func (in *Instruction) Brief() string {
	var p page
	in.writeAccount(&p, false)
	in.Timing.write(&p, false)
	p.printf("\nVariants, the most used first")
	for _, f := range in.Forms[:min(len(in.Forms), maxBriefVariants)] {
		example := cmp.Or(f.Typical, &f.Distilled)
		p.printf("  %s\t%s\t%s%v ;", f.Title(), f.Opcode, example.Place(), example.Text)
	}
	if more := len(in.Forms) - maxBriefVariants; more > 0 {
		p.printf("  and %d more", more)
	}
	if lines := in.modifierLines(); lines != nil {
		p.printf("\nModifiers\n%s", strings.Join(lines, "\n"))
	}
	p.printf("\nWithout --brief, show gives every variant's bits, tables and constraints.")
	return p.aligned()
}

// modifierLines has a line for each name of a modifier in any variant: its meaning, or else its values.
func (in *Instruction) modifierLines() []string {
	var names []string
	values, meanings := map[string][]string{}, map[string]string{}
	for _, f := range in.Forms {
		for _, field := range f.Fields {
			if field.Kind != Modifier && !field.builtIn {
				continue
			}
			names = appendNew(names, field.Name)
			switch {
			case field.Table != nil:
				values[field.Name] = appendNew(values[field.Name], field.Table.Texts()...)
			case field.token != "" && field.token != field.Name:
				values[field.Name] = appendNew(values[field.Name], "", field.token)
			default:
				meanings[field.Name] = cmp.Or(meanings[field.Name], field.Meaning)
			}
		}
	}
	var lines []string
	for _, name := range names {
		lines = append(lines, fmt.Sprintf("  %s\t%s", name, cmp.Or(meanings[name], listTexts(values[name]))))
	}
	return lines
}

// maxListed bounds the texts of a table that one line shows.
const maxListed = 16

// listTexts writes the texts of a table in one line.
func listTexts(all []string) string {
	all = slices.Clone(all)
	if blank := slices.Index(all, ""); blank >= 0 {
		all[blank] = Blank
	}
	if len(all) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(all[:maxListed/4], " "), len(all)-maxListed/4)
	}
	return strings.Join(all, " ")
}
