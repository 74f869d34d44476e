#!/bin/sh
# Builds the test cubins with line tables from hard.cu and small.cu.
# Needs CUDA 13's nvcc on PATH, and in OLD_PTXAS a ptxas of CUDA 12.9, which writes ELF ABI version 7.
set -eu
cd "$(dirname "$0")"
tmp=$(mktemp -d)
trap 'rm -r "$tmp"' EXIT

ptx() { # ptx NAME OPTION...: PTX in which no file has a folder of this machine
	name=$1
	shift
	nvcc -ptx "$@" -o - | sed -E 's#^(\s*\.file\s+[0-9]+ ")[^"]*/#\1/src/#' >"$tmp/$name.ptx"
}
ptx plain -lineinfo -arch=compute_80 hard.cu
ptxas -lineinfo -arch sm_120 "$tmp/plain.ptx" -o hard_sm_120.cubin

ptx old -lineinfo -arch=compute_75 hard.cu
sed -i 's/^\.version.*/.version 8.8/; s/^\.target.*/.target sm_70/' "$tmp/old.ptx"
"$OLD_PTXAS" -lineinfo -arch sm_70 "$tmp/old.ptx" -o hard_sm_70_abi7.cubin

cp hard.cu small.cu "$tmp"
here=$PWD
cd "$tmp"
ptx debug -G -arch=compute_80 hard.cu
ptx other -G -rdc=true -arch=compute_80 small.cu
ptx linked -lineinfo -rdc=true -arch=compute_80 hard.cu
ptxas -g -arch sm_86 debug.ptx -o "$here/hard_sm_86_debug.cubin"
ptxas -c -lineinfo -arch sm_90 linked.ptx -o linked.cubin
ptxas -c -g -arch sm_90 other.ptx -o other.cubin
nvlink -g -arch sm_90 linked.cubin other.cubin -o "$here/hard_sm_90_linked.cubin"
