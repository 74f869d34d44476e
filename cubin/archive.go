package cubin

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	archiveMagic     = "!<arch>\n"
	thinArchiveMagic = "!<thin>\n"
	memberHeaderSize = 60
	maxMemberName    = 4096
)

// addArchive lists the members of an archive in GNU ar's format, passing over those in no known format.
func (f *File) addArchive(in region) error {
	var longNames string
	for at := uint64(len(archiveMagic)); at < uint64(in.size()); {
		header, err := in.read("archive member header", at, memberHeaderSize)
		if err != nil {
			return err
		}
		size, err := strconv.ParseUint(strings.TrimSpace(string(header[48:58])), 10, 64)
		if err != nil || string(header[58:]) != "`\n" {
			return fmt.Errorf("archive member header at %#x is corrupt", at)
		}
		member, err := in.slice("archive member", at+memberHeaderSize, size)
		if err != nil {
			return err
		}
		switch name := strings.TrimSpace(string(header[:16])); name {
		case "/", "/SYM64/": // the symbol index
		case "//":
			table, err := member.read("archive name table", 0, size)
			if err != nil {
				return err
			}
			longNames = string(table)
		default:
			member.member = memberName(name, longNames)
			if err := f.addObject(member); err != nil && !errors.Is(err, ErrFormat) {
				return fmt.Errorf("member %q: %w", member.member, err)
			}
		}
		at += memberHeaderSize + size + size%2
	}
	return nil
}

// memberName resolves a header's name, which is "name/", or "/" and an offset in the table of long names.
func memberName(name, longNames string) string {
	if digits, ok := strings.CutPrefix(name, "/"); ok {
		if at, err := strconv.Atoi(digits); err == nil && at >= 0 && at < len(longNames) {
			name, _, _ = strings.Cut(longNames[at:min(len(longNames), at+maxMemberName)], "\n")
		}
	}
	return strings.TrimSuffix(name, "/")
}
