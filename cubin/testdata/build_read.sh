#!/bin/sh
# Builds the test cubins of read.cu. Needs CUDA 13's nvcc on PATH.
set -eu
cd "$(dirname "$0")"
here=$PWD
tmp=$(mktemp -d)
trap 'rm -r "$tmp"' EXIT

build() { # build NAME OPTION...: each in a folder of its own, which then shows in the anonymous namespace's name
	name=$1
	shift
	mkdir "$tmp/$name"
	cp read.cu "$tmp/$name"
	nvcc -ptx -arch=compute_80 "$@" "$tmp/$name/read.cu" -o - |
		sed -E 's#^(\s*\.file\s+[0-9]+ ")[^"]*/#\1/src/#' >"$tmp/$name.ptx"
}
build lines -lineinfo
ptxas -v -lineinfo -arch sm_80 "$tmp/lines.ptx" -o "$here/read_sm_80.cubin"
build other -DSTEP=987.654 -DBLOCKS=1
ptxas -v -arch sm_80 "$tmp/other.ptx" -o "$here/read_other_sm_80.cubin"
