package cli

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

func (a *app) disasmCommand() *cobra.Command {
	var binary string
	c := &cobra.Command{
		Use:   "disasm --binary ARCH FILE",
		Short: "Disassemble raw words",
		Args:  cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			arch, err := a.openArch(binary)
			if err != nil {
				return err
			}
			data, err := os.ReadFile(args[0])
			if err != nil {
				return err
			}
			if len(data)%isa.WordSize != 0 {
				return fmt.Errorf("%s: its length, %d bytes, is no multiple of %d", args[0], len(data), isa.WordSize)
			}
			out := bufio.NewWriter(c.OutOrStdout())
			for addr := 0; addr < len(data); addr += isa.WordSize {
				w := isa.LoadWord(data[addr:])
				text := ".inst " + w.String()
				if inst, err := sass.Decode(arch, w, uint64(addr)); err == nil {
					text = sass.Format(inst)
				}
				_, _ = fmt.Fprintf(out, "/*%04x*/ %s ;\n", addr, text) // Flush reports it
			}
			return out.Flush()
		},
	}
	archFlag(c, &binary, "binary", "read FILE as raw words of this `architecture`")
	require(c, "binary")
	return c
}
