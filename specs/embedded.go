package specs

import _ "embed"

// Each file is a string of its own, since reading from an embed.FS would copy it.
var (
	//go:embed sm_70.spec
	sm70 string
	//go:embed sm_72.spec
	sm72 string
	//go:embed sm_75.spec
	sm75 string
	//go:embed sm_80.spec
	sm80 string
	//go:embed sm_86.spec
	sm86 string
	//go:embed sm_89.spec
	sm89 string
	//go:embed sm_90.spec
	sm90 string
	//go:embed sm_100.spec
	sm100 string
	//go:embed sm_103.spec
	sm103 string
	//go:embed sm_110.spec
	sm110 string
	//go:embed sm_120.spec
	sm120 string
)

// embedded returns the file of each of [Archs], by name.
func embedded() map[string]string {
	return map[string]string{
		"sm_70": sm70, "sm_72": sm72, "sm_75": sm75, "sm_80": sm80, "sm_86": sm86, "sm_89": sm89, "sm_90": sm90,
		"sm_100": sm100, "sm_103": sm103, "sm_110": sm110, "sm_120": sm120,
	}
}
