package oracle

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// wordsPerKernel balances the cost of a kernel against that of flow analysis, which grows with the square of its length.
const wordsPerKernel = 64

// The words that end each kernel. nvdisasm leaves a file out of its table unless some register in it is live.
var (
	uniformMove = isa.Word{Lo: 0x0000000500040c82, Hi: 0x000fe20008000000} // @UP0 UMOV UR4, UR5
	guardedExit = isa.Word{Lo: 0x000000000000094d, Hi: 0x000fea0003800000} // @P0 EXIT
	exit        = isa.Word{Lo: 0x000000000000794d, Hi: 0x000fea0003800000}
)

// carrier returns the smallest cubin that nvdisasm prints life ranges for, with the words in kernels k0, k1 and so on.
func (n *Nvdisasm) carrier(words []isa.Word) []byte {
	sm, _ := strconv.ParseUint(strings.Trim(n.target, "SMaf"), 10, 8)
	ending := []isa.Word{uniformMove, guardedExit, exit}
	if sm < 75 {
		ending = ending[1:] // there are no uniform registers
	}
	const namesIndex, symbolsIndex, entryPoint = 1, 2, 0x10
	header := n.elfHeader(uint32(sm))
	file := make([]byte, header.Ehsize)
	names := "\x00.shstrtab\x00.symtab\x00"
	sections := []elf.Section64{{}, {Name: 1, Type: uint32(elf.SHT_STRTAB)}, {
		Name: uint32(strings.Index(names, ".symtab")), Type: uint32(elf.SHT_SYMTAB), Link: namesIndex, Info: 1, Entsize: elf.Sym64Size,
	}}
	symbols := []elf.Sym64{{}}
	for body := range slices.Chunk(words, wordsPerKernel) {
		start := len(file)
		for _, w := range slices.Concat(body, ending) {
			file = w.AppendBytes(file)
		}
		size := uint64(len(file) - start)
		sections = append(sections, elf.Section64{
			Name: uint32(len(names)), Type: uint32(elf.SHT_PROGBITS), Flags: uint64(elf.SHF_ALLOC | elf.SHF_EXECINSTR),
			Off: uint64(start), Size: size, Link: symbolsIndex, Info: uint32(len(symbols)), Addralign: isa.WordSize,
		})
		symbols = append(symbols, elf.Sym64{
			Name: uint32(len(names) + len(".text.")), Info: elf.ST_INFO(elf.STB_GLOBAL, elf.STT_FUNC), Other: entryPoint,
			Shndx: uint16(len(sections) - 1), Size: size,
		})
		names += fmt.Sprintf(".text.k%d\x00", len(symbols)-2)
	}
	place := func(data any) (offset, size uint64) {
		offset = uint64(len(file))
		file, _ = binary.Append(file, binary.LittleEndian, data) // it fails only on types without a fixed size
		return offset, uint64(len(file)) - offset
	}
	sections[symbolsIndex].Off, sections[symbolsIndex].Size = place(symbols)
	sections[namesIndex].Off, sections[namesIndex].Size = place([]byte(names + strings.Repeat("\x00", -len(names)&7)))
	header.Shoff, _ = place(sections)
	header.Shnum, header.Shstrndx = uint16(len(sections)), namesIndex
	_, _ = binary.Encode(file, binary.LittleEndian, header)
	return file
}

// elfHeader follows the ABI that ptxas of the same release writes, since nvdisasm analyses no flow under the other.
func (n *Nvdisasm) elfHeader(sm uint32) elf.Header64 {
	ident, flags := "\x7fELF\x02\x01\x01\x41\x08", 0x06000004|sm<<8
	if strings.HasPrefix(n.Version, "12.") && sm < 100 {
		ident, flags = "\x7fELF\x02\x01\x01\x33\x07", sm<<16|0x500|sm
	}
	header := elf.Header64{Type: uint16(elf.ET_EXEC), Machine: uint16(elf.EM_CUDA), Version: 1, Flags: flags, Ehsize: 64, Shentsize: 64}
	copy(header.Ident[:], ident)
	return header
}
