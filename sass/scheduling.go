package sass

import "github.com/sassatlas/sassatlas/isa"

// NoBarrier is the value of a barrier field that sets none.
const NoBarrier = 7

// Scheduling holds the fields with which the compiler orders instructions in time.
type Scheduling struct {
	Stall        uint8 // cycles before the warp's next instruction, 0 to 15
	Yield        bool  // true when bit 109 is clear
	WriteBarrier uint8 // released once the result is written, or NoBarrier
	ReadBarrier  uint8 // released once the operands are read, or NoBarrier
	Wait         uint8 // bit n: wait for barrier n
	Reuse        uint8 // bits 122-125, which the text shows as .reuse
}

// Scheduling returns the instruction's scheduling fields.
func (i Inst) Scheduling() Scheduling {
	return Scheduling{
		Stall:        uint8(isa.Stall.Get(i.word)),
		Yield:        isa.Yield.Get(i.word) == 0,
		WriteBarrier: uint8(isa.WriteBarrier.Get(i.word)),
		ReadBarrier:  uint8(isa.ReadBarrier.Get(i.word)),
		Wait:         uint8(isa.WaitMask.Get(i.word)),
		Reuse:        uint8(isa.Reuse.Get(i.word)),
	}
}

// String returns the scheduling prefix, such as "[B0-2---:R-:W2:Y:S04]". It does not show Reuse.
func (s Scheduling) String() string { return string(s.Append(nil)) }

// Append appends what String returns.
func (s Scheduling) Append(dst []byte) []byte {
	dst = append(dst, "[B"...)
	for n := range isa.WaitMask.Width {
		dst = append(dst, orDash('0'+n, s.Wait>>n&1 != 0))
	}
	return append(dst,
		':', 'R', orDash('0'+s.ReadBarrier, s.ReadBarrier != NoBarrier),
		':', 'W', orDash('0'+s.WriteBarrier, s.WriteBarrier != NoBarrier),
		':', orDash('Y', s.Yield),
		':', 'S', '0'+s.Stall/10, '0'+s.Stall%10, ']')
}

func orDash(c byte, on bool) byte {
	if on {
		return c
	}
	return '-'
}
