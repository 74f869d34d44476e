package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/codediff"
	"github.com/sassatlas/sassatlas/internal/program"
)

func (a *app) diffCommand() *cobra.Command {
	var (
		selection program.Selection
		options   codediff.Options
		color     colorChoice
	)
	c := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show how the GPU code of two binaries differs",
		Long: "Compare two binaries function by function. Shifted addresses and padding are no difference.\n" +
			"The exit code is 1 if they differ.",
		Args: cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, args []string) error {
			var binaries [2]*program.Binary
			for i, path := range args {
				binary, file, err := a.openBinary(c, path)
				if err != nil {
					return err
				}
				defer func() { _ = file.Close() }()
				binaries[i] = binary
			}
			options.OldName, options.NewName = args[0], args[1]
			options.Color, options.Warn = color.wanted(c.OutOrStdout()), warnTo(c)
			t, err := codediff.Diff(c.Context(), c.OutOrStdout(), binaries[0], binaries[1], selection, options)
			if err != nil || !t.Differs() {
				return err
			}
			_, _ = fmt.Fprintf(c.OutOrStdout(), "functions: %d changed, %d added, %d removed, %d the same\n", t.Changed, t.Added, t.Removed, t.Same)
			return errReported
		},
	}
	selectionFlags(c, &selection)
	colorFlag(c, &color)
	c.Flags().BoolVar(&options.IgnoreScheduling, "ignore-scheduling", false, "ignore stalls, yields, barriers and .reuse")
	c.Flags().BoolVarP(&options.Brief, "brief", "q", false, "name the functions that differ, without their instructions")
	c.Flags().BoolVarP(&options.Demangle, "demangle", "C", false, "show the C++ spelling of names")
	return c
}
