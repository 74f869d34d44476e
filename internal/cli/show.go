package cli

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
)

func (a *app) showCommand() *cobra.Command {
	var archName string
	var asJSON bool
	c := &cobra.Command{
		Use:     "show --arch ARCH MNEMONIC",
		Short:   "Print an instruction's reference page",
		Example: "  sassatlas show --arch sm_75 POPC",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			arch, err := a.openArch(archName)
			if err != nil {
				return err
			}
			book := describe.NewBook(arch)
			mnemonic, err := book.Find(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				out := json.NewEncoder(c.OutOrStdout())
				out.SetIndent("", "  ")
				out.SetEscapeHTML(false)
				return out.Encode(book.Instruction(mnemonic))
			}
			_, err = io.WriteString(c.OutOrStdout(), book.Instruction(mnemonic).Text())
			return err
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			arch, err := a.openArch(archName)
			if err != nil {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return describe.NewBook(arch).Mnemonics, cobra.ShellCompDirectiveNoFileComp
		},
	}
	archFlag(c, &archName, "arch", archUsage)
	c.Flags().BoolVar(&asJSON, "json", false, "print the page as JSON")
	require(c, "arch")
	return c
}
