package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/stats"
)

func (a *app) statsCommand() *cobra.Command {
	var (
		selection program.Selection
		options   stats.Options
		asJSON    bool
	)
	c := &cobra.Command{
		Use:   "stats FILE",
		Short: "Count a binary's instructions by mnemonic",
		Args:  cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			binary, file, err := a.openBinary(c, args[0])
			if err != nil {
				return err
			}
			defer func() { _ = file.Close() }()
			options.Warn = warnTo(c)
			mixes, err := stats.Mixes(c.Context(), binary, selection, options)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if asJSON {
				return json.NewEncoder(c.OutOrStdout()).Encode(mixes)
			}
			return writeMixes(c.OutOrStdout(), mixes)
		},
	}
	selectionFlags(c, &selection)
	c.Flags().BoolVar(&options.Modifiers, "modifiers", false, "count each spelling apart, such as IMAD.WIDE and IMAD.MOV.U32")
	c.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return c
}

func writeMixes(w io.Writer, mixes []stats.Mix) error {
	out := bufio.NewWriter(w) // Flush reports the errors
	for i, mix := range mixes {
		if i > 0 {
			_ = out.WriteByte('\n')
		}
		_, _ = fmt.Fprintf(out, "%s: %s in %s\n", mix.Arch, counted(mix.Instructions, "instruction"), counted(mix.Functions, "function"))
		for _, c := range mix.Counts {
			_, _ = fmt.Fprintf(out, "%10d %6.2f%%  %s\n", c.Count, 100*float64(c.Count)/float64(mix.Instructions), c.Name)
		}
	}
	return out.Flush()
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
