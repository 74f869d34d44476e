#!/bin/sh
# Builds the host files whose tables must follow a fat binary that grows. Needs GNU binutils for x86-64 with its
# Windows formats, llvm-mc and llvm-lib.
set -eu
cd "$(dirname "$0")"
here=$PWD
tmp=$(mktemp -d)
trap 'rm -r "$tmp"' EXIT
cp plain.fatbin zstd.fatbin lz4.fatbin "$tmp"
cd "$tmp"

# Two fat binaries in one section, as ld -r leaves them, with each way to refer to them.
as -o "$here/joined.o" <<'END'
.section .nv_fatbin,"a"
.balign 16
.globl first, second
first: .incbin "zstd.fatbin"
.size first, .-first
.balign 16
second: local: .incbin "lz4.fatbin"
.size second, .-second
.section .nvFatBinSegment,"aw"
.quad first, second, local
.text
lea local(%rip), %rax
.section .note.GNU-stack,""
END

coff() { # coff NAME FATBIN
	printf '.section .nv_fatbin,"dr"\n.balign 8\nlocal: .incbin "%s"\n.section .nvFatBinSegment,"dr"\n.globl %s\n%s: .quad local\n' "$2" "$1" "$1" |
		llvm-mc -triple x86_64-pc-windows-msvc -filetype obj -o "$1.obj"
}
coff windows plain.fatbin
coff other_with_a_long_name zstd.fatbin
objcopy -O pe-bigobj-x86-64 other_with_a_long_name.obj "$here/windows_big.obj"
llvm-lib /out:windows.lib windows.obj other_with_a_long_name.obj
cp windows.lib "$here"
ld -m i386pep --dll -s --no-insert-timestamp --disable-long-section-names -e 0 windows.obj other_with_a_long_name.obj -o "$here/windows.dll"
chmod -x "$here/windows.dll"
