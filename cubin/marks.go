package cubin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Mark is an instruction that an attribute in .nv.info points out to the driver or to tools.
type Mark struct {
	Offset    int
	Attribute string // cuobjdump's name, such as "EIATTR_EXIT_INSTR_OFFSETS"

	field []byte // the 32 bits in the cubin that hold Offset
}

const (
	attributeRegisterCount  = 0x2f
	attributeIndirectBranch = 0x34
	attributeAnnotations    = 0x55
)

// markLayouts describes the attributes that are arrays of records with an instruction's offset in each.
// The names are what cuobjdump -elf prints for each code. The layouts of 0x1d, 0x25, 0x27, 0x2d and 0x47
// are inferred from their names; the rest were seen in code for sm_70 and later.
var markLayouts = map[byte]struct {
	name                 string
	recordSize, offsetAt int
}{
	0x1c: {"EIATTR_EXIT_INSTR_OFFSETS", 4, 0},
	0x1d: {"EIATTR_S2RCTAID_INSTR_OFFSETS", 4, 0},
	0x25: {"EIATTR_LD_CACHEMOD_INSTR_OFFSETS", 4, 0},
	0x27: {"EIATTR_ATOM_SYS_INSTR_OFFSETS", 4, 0},
	0x28: {"EIATTR_COOP_GROUP_INSTR_OFFSETS", 4, 0},
	0x2d: {"EIATTR_ATOMF16_EMUL_INSTR_OFFSETS", 4, 0},
	0x2e: {"EIATTR_ATOM16_EMUL_INSTR_REG_MAP", 8, 0},
	0x31: {"EIATTR_INT_WARP_WIDE_INSTR_OFFSETS", 4, 0},
	0x39: {"EIATTR_MBARRIER_INSTR_OFFSETS", 16, 0},
	0x44: {"EIATTR_UNUSED_LOAD_BYTE_OFFSET", 8, 0},
	0x46: {"EIATTR_SYSCALL_OFFSETS", 4, 0},
	0x47: {"EIATTR_SW_WAR_MEMBAR_SYS_INSTR_OFFSETS", 4, 0},
	0x55: {"EIATTR_ANNOTATIONS", 8, 4},
	0x65: {"EIATTR_IGNOREOOB_CP_ASYNC_BULK_INSTR_OFFSETS", 4, 0},
}

// withoutOffsets lists the attributes that have a value of 16 bits or more and hold no code offset.
var withoutOffsets = []byte{
	0x05, // MAX_THREADS
	0x0a, // PARAM_CBANK
	0x0f, // EXTERNS
	0x10, // REQNTID
	0x11, // FRAME_SIZE
	0x12, // MIN_STACK_SIZE
	0x15, // BINDLESS_TEXTURE_BANK
	0x16, // BINDLESS_SURFACE_BANK
	0x17, // KPARAM_INFO
	0x18, // SMEM_PARAM_SIZE
	0x19, // CBANK_PARAM_SIZE
	0x1b, // MAXREG_COUNT
	0x1e, // CRS_STACK_SIZE
	0x23, // MAX_STACK_SIZE
	0x26, // LOAD_CACHE_REQUEST
	0x29, // COOP_GROUP_MASK_REGIDS, which pairs with COOP_GROUP_INSTR_OFFSETS by position
	0x2f, // REGCOUNT
	0x32, // SHARED_SCRATCH
	0x36, // SW_WAR
	0x37, // CUDA_API_VERSION
	0x38, // NUM_MBARRIERS
	0x3b, // SAM_REGION_STACK_SIZE
	0x3d, // CTA_PER_CLUSTER
	0x3f, // MAX_CLUSTER_RANK
	0x42, // RESERVED_SMEM_0_SIZE
	0x45, // KPARAM_INFO_V2
	0x4a, // VRC_CTA_INIT_COUNT
	0x4c, // NUM_BARRIERS
	0x4f, // AT_ENTRY_FRAGMENTS
	0x50, // SPARSE_MMA_MASK
	0x5f, // MERCURY_ISA_VERSION
	0x64, // MIN_PER_CTA_MEMORY_SIZE
	0x66, // LANGUAGE
}

// Marks returns the instructions that .nv.info points out, in its order.
// If an attribute is not understood, it returns the marks of the others and an error.
func (f *Function) Marks() ([]Mark, error) {
	var marks []Mark
	var firstErr error
	for _, list := range f.info {
		for a := range list.all {
			found, err := f.marksIn(a)
			if firstErr == nil && err != nil {
				firstErr = fmt.Errorf(".nv.info attribute %#02x: %w", a.code, err)
			}
			marks = append(marks, found...)
		}
	}
	return marks, firstErr
}

func (f *Function) marksIn(a attribute) ([]Mark, error) {
	if a.format == formatNone || a.format == formatByte || slices.Contains(withoutOffsets, a.code) {
		return nil, nil
	}
	var marks []Mark
	if a.code == attributeIndirectBranch {
		err := f.eachBranch(a, func(field, _ []byte) {
			marks = append(marks, Mark{int(le.Uint32(field)), "EIATTR_INDIRECT_BRANCH_TARGETS", field})
		})
		return marks, err
	}
	layout, ok := markLayouts[a.code]
	if !ok {
		return nil, errors.New("it is unknown and may hold instruction offsets")
	}
	if len(a.value)%layout.recordSize != 0 {
		return nil, fmt.Errorf("%d bytes is not a multiple of %d", len(a.value), layout.recordSize)
	}
	for record := range slices.Chunk(a.value, layout.recordSize) {
		const spillRefill = 1
		if a.code == attributeAnnotations && le.Uint32(record) != spillRefill {
			return nil, fmt.Errorf("annotation kind %d is unknown", le.Uint32(record))
		}
		field := record[layout.offsetAt:][:4]
		if err := f.checkOffsets(field); err != nil {
			return nil, err
		}
		marks = append(marks, Mark{int(le.Uint32(field)), layout.name, field})
	}
	return marks, nil
}

// checkOffsets checks that each 32 bits of fields is the offset of an instruction.
func (f *Function) checkOffsets(fields []byte) error {
	for field := range slices.Chunk(fields, 4) {
		offset := le.Uint32(field)
		if uint64(offset) >= uint64(len(f.Code)) || offset%InstructionSize != 0 && !f.arch.beforeVolta() {
			return fmt.Errorf("no instruction starts at %#x", offset)
		}
	}
	return nil
}

// eachBranch visits the records of an indirect branch attribute: an offset, 32 other bits, a count and the targets.
func (f *Function) eachBranch(a attribute, visit func(offset, targets []byte)) error {
	const countAt, targetsAt = 8, 12
	for rest := a.value; len(rest) > 0; {
		if len(rest) < targetsAt || le.Uint32(rest[countAt:]) > uint32(len(rest)-targetsAt)/4 {
			return errors.New("an indirect branch's targets run past the end of the attribute")
		}
		offset, targets := rest[:4], rest[targetsAt:][:4*le.Uint32(rest[countAt:])]
		if err := cmp.Or(f.checkOffsets(offset), f.checkOffsets(targets)); err != nil {
			return fmt.Errorf("indirect branch: %w", err)
		}
		visit(offset, targets)
		rest = rest[targetsAt+len(targets):]
	}
	return nil
}

func (f *Function) addBranches(list attributeList) error {
	for a := range list.all {
		if a.code != attributeIndirectBranch {
			continue
		}
		err := f.eachBranch(a, func(offset, targets []byte) {
			branch := IndirectBranch{Offset: int(le.Uint32(offset)), Targets: make([]int, len(targets)/4), record: targets}
			branch.readTargets()
			f.Branches = append(f.Branches, branch)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
