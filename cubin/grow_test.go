package cubin

import (
	"bytes"
	"debug/elf"
	"debug/pe"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var testHosts = []string{"joined.o", "windows_big.obj", "windows.lib", "windows.dll"}

// longer returns a cubin with bytes before its section table that do not compress.
func longer(t testing.TB, cubin []byte, size int) []byte {
	m, err := ReadModule(cubin)
	check(t, err)
	if size > 0 {
		m.Layout.SectionTableGap = make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(m.Layout.SectionTableGap)
	}
	for {
		data, err := m.Bytes()
		if check(t, err); le.Uint64(data[sectionTableAt:])%tableAlignment == 0 {
			return data
		}
		m.Layout.SectionTableGap = append(m.Layout.SectionTableGap, 0)
	}
}

// resized returns a file in which each cubin is longer, after it has checked that they read back.
func resized(t *testing.T, data []byte, size int, options RepackOptions) []byte {
	t.Helper()
	f := mustList(t, data)
	cubins := unpackCubins(t, f)
	for i, cubin := range cubins {
		cubins[i] = longer(t, cubin, size)
	}
	var out bytes.Buffer
	check(t, f.Repack(&out, cubins, options))
	if !slices.EqualFunc(inOrder(unpackCubins(t, mustList(t, out.Bytes()))), inOrder(cubins), bytes.Equal) {
		t.Error("the cubins read back differ")
	}
	return out.Bytes()
}

func TestGrowAndShrink(t *testing.T) {
	for _, name := range []string{
		"sm_120.cubin", "plain.fatbin", "lz4.fatbin", "zstd.fatbin", "lto.fatbin", "object.o", "relocatable_device_code.o",
		"archive.a", "joined.o", "windows_big.obj", "windows.lib",
	} {
		t.Run(name, func(t *testing.T) {
			data := load(t, name)
			grown := resized(t, data, 1000, RepackOptions{DropPTX: true})
			f := mustList(t, grown)
			if got, want := len(f.Entries), len(mustList(t, data).Entries); got != want || len(grown) < len(data)+900 {
				t.Errorf("got %d entries in %d bytes, from %d in %d", got, len(grown), want, len(data))
			}
			var back bytes.Buffer
			cubins := unpackCubins(t, mustList(t, data))
			check(t, f.Repack(&back, cubins, RepackOptions{}))
			if !slices.EqualFunc(inOrder(unpackCubins(t, mustList(t, back.Bytes()))), inOrder(cubins), bytes.Equal) {
				t.Error("the old cubins do not go back")
			}
			if !slices.Contains(testHosts, name) {
				compareWithCuobjdump(t, grown)
			}
		})
	}
}

func TestSymbolsAndAddendsFollowInELF(t *testing.T) {
	object, err := elf.NewFile(bytes.NewReader(resized(t, load(t, "joined.o"), 1000, RepackOptions{})))
	check(t, err)
	content, err := object.Section(loadedSection).Data()
	check(t, err)
	symbols, err := object.Symbols()
	check(t, err)
	second := int64(bytes.LastIndex(content, []byte(fatbinMagic)))
	named := func(name string) elf.Symbol {
		return symbols[slices.IndexFunc(symbols, func(s elf.Symbol) bool { return s.Name == name })]
	}
	if s := named("second"); second%16 != 0 || int64(s.Value) != second || int(s.Value+s.Size) != len(content) || int64(named("first").Size) != second {
		t.Errorf("the second fat binary is at %#x of %#x, but the symbols are %+v", second, len(content), symbols)
	}
	for name, want := range map[string][]int64{".rela.nvFatBinSegment": {0, second, second}, ".rela.text": {second - 4}} {
		records, err := object.Section(name).Data()
		check(t, err)
		var got []int64
		for r := range slices.Chunk(records, relaSize) {
			got = append(got, int64(symbols[le.Uint32(r[12:])-1].Value+le.Uint64(r[16:])))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s names %#x, want %#x", name, got, want)
		}
	}
}

// members cuts an archive up, and gives where each header starts.
func members(t *testing.T, archive []byte) (starts []uint32, contents [][]byte) {
	for at := len(archiveMagic); at < len(archive); {
		size, err := strconv.Atoi(strings.TrimSpace(string(archive[at+48 : at+58])))
		check(t, err)
		starts, contents = append(starts, uint32(at)), append(contents, archive[at+60:][:size])
		at += 60 + size + size%2
	}
	return starts, contents
}

func TestTablesFollowInWindowsLibrary(t *testing.T) {
	// The library has one index. Microsoft's librarian adds a second, which here takes the place of 72 bytes.
	plain := load(t, "windows.lib")
	starts, _ := members(t, plain)
	second := le.AppendUint32(le.AppendUint32(le.AppendUint32(nil, 2), starts[2]+72), starts[3]+72)
	header := slices.Concat(plain[8:56], []byte("12        `\n"))
	library := slices.Concat(plain[:starts[1]], header, second, plain[starts[1]:])
	binary.BigEndian.PutUint32(library[72:], starts[2]+72)
	binary.BigEndian.PutUint32(library[76:], starts[3]+72)

	grown := resized(t, library, 1000, RepackOptions{})
	starts, contents := members(t, grown)
	for n, order := range []binary.ByteOrder{binary.BigEndian, le} {
		if got := []uint32{order.Uint32(contents[n][4:]), order.Uint32(contents[n][8:])}; !slices.Equal(got, starts[3:]) {
			t.Errorf("index %d has %#x, want %#x", n, got, starts[3:])
		}
	}
	for _, member := range contents[3:] {
		object, err := pe.NewFile(bytes.NewReader(member))
		check(t, err)
		s := object.Section(loadedSection)
		own := slices.IndexFunc(object.COFFSymbols, func(c pe.COFFSymbol) bool {
			return c.SectionNumber > 0 && object.Sections[c.SectionNumber-1] == s && c.NumberOfAuxSymbols > 0
		})
		definition, err := object.COFFSymbolReadSectionDefAux(own)
		check(t, err)
		if want := fatbinHeaderSize + le.Uint32(member[s.Offset+fatbinBodySizeAt:]); s.Size != want || definition.Size != want {
			t.Errorf("the section has %d bytes and its symbol %d, want %d", s.Size, definition.Size, want)
		}
		if r := object.Section(".nvFatBinSegment").Relocs; len(r) != 1 || r[0].VirtualAddress != 0 || r[0].Type != 1 {
			t.Errorf("the relocations are %+v, want one address at 0", r)
		}
	}
	if name := mustList(t, grown).Entries[4].Member; name != "other_with_a_long_name.obj" {
		t.Errorf("got the member %q", name)
	}
}

func TestWindowsFilesHoldTheirFatBinaries(t *testing.T) {
	both := slices.Concat(load(t, "plain.fatbin"), load(t, "zstd.fatbin"))
	for name, fatbins := range map[string][]byte{"windows.lib": both, "windows.dll": both, "windows_big.obj": load(t, "zstd.fatbin")} {
		data := load(t, name)
		if !slices.EqualFunc(inOrder(unpackCubins(t, mustList(t, data))), inOrder(unpackCubins(t, mustList(t, fatbins))), bytes.Equal) {
			t.Errorf("%s holds other cubins", name)
		}
		if _, err := list(data[:len(data)/2]); err == nil || errors.Is(err, ErrFormat) || errors.Is(err, ErrNoGPUCode) {
			t.Errorf("half of %s: got %v, want it called truncated", name, err)
		}
	}
}

// A linked file keeps its size, so plain entries are compressed to make room.
func TestLinkedFileMakesRoom(t *testing.T) {
	data := load(t, "windows.dll")
	f := mustList(t, data)
	for size, packed := range map[int][]Compression{0: {Plain, Plain}, 800: {LZ4, Plain}, 3000: {LZ4, LZ4}} {
		cubin := longer(t, mustUnpack(t, &f.Entries[0]), size)
		mustParse(t, cubin).Functions[0].Code[2]++
		var out bytes.Buffer
		check(t, f.Repack(&out, map[int][]byte{0: cubin}, RepackOptions{}))
		again := mustList(t, out.Bytes()).Entries
		if got := []Compression{again[0].Compression, again[1].Compression}; !slices.Equal(got, packed) || out.Len() != len(data) {
			t.Errorf("%d bytes more: got %v in %d bytes, want %v in %d", size, got, out.Len(), packed, len(data))
		}
		if !bytes.Equal(mustUnpack(t, &again[0]), cubin) || !bytes.Equal(mustUnpack(t, &again[1]), mustUnpack(t, &f.Entries[1])) {
			t.Errorf("%d bytes more: the cubins read back differ", size)
		}
		compareWithCuobjdump(t, out.Bytes()[again[0].fatbin:again[4].fatbin])
	}
	err := f.Repack(new(bytes.Buffer), map[int][]byte{0: longer(t, mustUnpack(t, &f.Entries[0]), 20000)}, RepackOptions{DropPTX: true})
	if !errors.Is(err, ErrNoRoom) {
		t.Errorf("got %v, want ErrNoRoom", err)
	}
}

func TestEntryForgetsCompanions(t *testing.T) {
	f := mustList(t, load(t, "plain.fatbin"))
	e := f.Entries[3]
	for flags, want := range map[byte]uint64{2: flagCompanions, 4: 0} {
		cubin := longer(t, mustUnpack(t, &e), 8)
		cubin[48] = flags
		var out bytes.Buffer
		check(t, f.Repack(&out, map[int][]byte{3: cubin}, RepackOptions{}))
		header := out.Bytes()[e.header:]
		if got := le.Uint64(header[entryFlagsAt:]) & flagCompanions; got != want || (le.Uint32(header[entryOptionsAt:]) == 0) != (want == 0) {
			t.Errorf("for the ELF flags %#x the entry's header is %x", flags, header[:e.Offset-e.header])
		}
		compareWithCuobjdump(t, out.Bytes())
	}
}
