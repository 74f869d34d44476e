// Command sassatlas is the reference for NVIDIA GPU machine code, with a disassembler and an assembler.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/sassatlas/sassatlas/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to stop; a second one ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
