package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/reference/lowering"
	"github.com/sassatlas/sassatlas/internal/suggest"
)

func (a *app) ptxCommand() *cobra.Command {
	var archName, mnemonic string
	var asJSON bool
	c := &cobra.Command{
		Use:   "ptx --arch ARCH [PTX-INSTRUCTION]",
		Short: "Show what PTX instructions become, or which ones produce a mnemonic",
		Long: "Show what PTX instructions become, or which ones produce a mnemonic. The code was recorded from ptxas for\n" +
			"kernels of one instruction each; in other code ptxas may choose otherwise. With no query, all are shown.",
		Example: "  sassatlas ptx --arch sm_90 fma.f32\n  sassatlas ptx --arch sm_90 --producing HGMMA",
		RunE: func(c *cobra.Command, args []string) error {
			arch, err := a.openArch(archName)
			if err != nil {
				return err
			}
			entries, err := lookUpPTX(lowering.New(arch), strings.Join(args, " "), strings.ToUpper(mnemonic))
			if err != nil {
				return fmt.Errorf("%s: %w", arch.Spec().Arch, err)
			}
			return printPTX(c.OutOrStdout(), entries, asJSON)
		},
	}
	archFlag(c, &archName, "arch", archUsage)
	c.Flags().StringVar(&mnemonic, "producing", "", "show only the PTX whose code has this `mnemonic`")
	c.Flags().BoolVar(&asJSON, "json", false, "print the entries as JSON")
	require(c, "arch")
	return c
}

func lookUpPTX(all lowering.Map, query, mnemonic string) (lowering.Map, error) {
	if len(all) == 0 {
		return nil, errors.New("the spec records no PTX; `sassatlas learn` adds it")
	}
	nearest := func(word string, of func(lowering.Entry) []string) string {
		var names []string
		for _, e := range all {
			names = append(names, of(e)...)
		}
		slices.Sort(names)
		return strings.Join(suggest.Nearest(word, slices.Compact(names), 3), ", ")
	}
	if query != "" {
		found := all.Find(query)
		if len(found) == 0 {
			return nil, fmt.Errorf("no recorded PTX is like %q, though ptxas may take it; nearest: %s",
				query, nearest(strings.ToLower(query), func(e lowering.Entry) []string { return []string{e.Name} }))
		}
		all = found
	}
	if mnemonic == "" {
		return all, nil
	}
	found := all.Producing(mnemonic)
	if len(found) == 0 {
		return nil, fmt.Errorf("none of the %d recorded PTX instructions produces %q; nearest: %s", len(all), mnemonic, nearest(mnemonic, lowering.Entry.Mnemonics))
	}
	return found, nil
}

func printPTX(out io.Writer, entries lowering.Map, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(entries)
	}
	var b strings.Builder
	for _, e := range entries {
		b.WriteString(e.PTX + ";")
		if e.NeedsSuffix() {
			b.WriteString("  // needs " + e.Target)
		}
		for _, line := range e.Code {
			fmt.Fprintf(&b, "\n    /*%04x*/ %s ;", line.Addr, line.Text())
		}
		if len(e.Code) == 0 {
			b.WriteString("\n    // no instruction of its own")
		}
		b.WriteString("\n")
	}
	_, err := io.WriteString(out, b.String())
	return err
}
