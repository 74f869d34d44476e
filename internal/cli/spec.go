package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/reference/export"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

func (a *app) specCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "spec",
		Short: "Export a spec as JSON, or compare two",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return usagef("spec needs a command: export or diff") },
	}
	c.AddCommand(a.specExportCommand(), a.specDiffCommand())
	return c
}

func (a *app) specExportCommand() *cobra.Command {
	var arch, format, output string
	c := &cobra.Command{
		Use:   "export --arch ARCH",
		Short: "Write an architecture's spec as JSON",
		Example: "  sassatlas spec export --arch sm_90 -o sm_90.json\n" +
			"  sassatlas spec export --format schema\n" +
			"  sassatlas spec export --arch sm_90 --format nv_isa_solver -o isa.json",
		Args: cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			data, err := a.export(arch, format)
			if err != nil {
				return err
			}
			var sources []string
			if encoding, err := specs.Canonical(arch); err == nil && a.specDir != "" {
				sources = append(sources, specPath(a.specDir, encoding))
			}
			return writeOutput(c, cmp.Or(output, "-"), data, plainFile, sources...)
		},
	}
	archFlag(c, &arch, "arch", archUsage)
	c.Flags().StringVar(&format, "format", "json", "json, schema (the JSON Schema of json) or nv_isa_solver (that project's isa.json)")
	c.Flags().StringVarP(&output, "output", "o", "", "write to `FILE` instead of standard output")
	cobra.CheckErr(c.RegisterFlagCompletionFunc("format",
		cobra.FixedCompletions([]string{"json", "schema", "nv_isa_solver"}, cobra.ShellCompDirectiveNoFileComp)))
	return c
}

func (a *app) export(arch, format string) ([]byte, error) {
	write := map[string]func(*isa.Spec) ([]byte, error){"json": export.JSON, "nv_isa_solver": export.Solver}[format]
	switch {
	case format == "schema":
		return export.Schema, nil
	case write == nil:
		return nil, usagef("unknown format %q: it is json, schema or nv_isa_solver", format)
	case arch == "":
		return nil, usagef("--arch is needed")
	}
	spec, err := a.loadSpec(arch)
	if err != nil {
		return nil, err
	}
	return write(spec)
}
