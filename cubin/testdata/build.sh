#!/bin/sh
# Builds the test binaries from kernels.cu and small.cu.
# Needs CUDA 13's nvcc and GNU binutils on PATH, and in OLD_PTXAS a ptxas of CUDA 12.0, which writes ELF ABI version 7.
set -eu
cd "$(dirname "$0")"
tmp=$(mktemp -d)
trap 'rm -r "$tmp"' EXIT

nvcc -cubin -arch=sm_75 -rdc=true kernels.cu -o sm_75_relocatable.cubin
nvcc -cubin -arch=sm_90a kernels.cu -o sm_90a.cubin
nvcc -cubin -arch=sm_120 kernels.cu -o sm_120.cubin

old() { # old SOURCE PTX_ARCH ARCH
	nvcc -ptx -arch="$2" "$1" -o - | sed "s/^\.version.*/.version 8.0/; s/^\.target.*/.target $3/" >"$tmp/old.ptx"
	"$OLD_PTXAS" -arch "$3" "$tmp/old.ptx" -o "$3_abi7.cubin"
}
old kernels.cu sm_75 sm_70
old kernels.cu sm_90 sm_90a
old small.cu sm_75 sm_52

targets="-gencode arch=compute_75,code=sm_75 -gencode arch=compute_90a,code=[sm_90a,compute_90a] -gencode arch=compute_100f,code=sm_100f"
set -f
nvcc -fatbin $targets --compress-mode=none small.cu -o plain.fatbin
nvcc -fatbin $targets --compress-mode=speed -Xfatbin -compress-all small.cu -o lz4.fatbin
nvcc -fatbin $targets --compress-mode=size -Xfatbin -compress-all small.cu -o zstd.fatbin
nvcc -fatbin -gencode arch=compute_75,code=[sm_75,lto_75] -rdc=true small.cu -o lto.fatbin

# The host files hold fat binaries and nothing else, so that no code of NVIDIA's runtime is in them.
host() { # host SECTION FATBIN OBJECT
	printf '.section %s,"a"\n.balign 32\n.incbin "%s"\n.section .note.GNU-stack,""\n' "$1" "$2" | as -o "$3"
}
nvcc -fatbin -arch=sm_90 -rdc=true --compress-mode=size -Xfatbin -compress-all kernels.cu -o "$tmp/relocatable.fatbin"
host .nv_fatbin zstd.fatbin object.o
host __nv_relfatbin "$tmp/relocatable.fatbin" relocatable_device_code.o
host .nv_fatbin lz4.fatbin "$tmp/lz4.o"
as -o no_gpu.o </dev/null
rm -f archive.a
ar rcD archive.a object.o no_gpu.o relocatable_device_code.o small.cu
ld -shared -s -z noseparate-code -z norelro "$tmp/lz4.o" object.o -o library.so
ld -s -n -e 0 object.o relocatable_device_code.o -o program
chmod -x library.so program
