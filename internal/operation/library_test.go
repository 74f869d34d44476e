package operation

import "testing"

func TestStandardTextsAreSound(t *testing.T) {
	if err := Standard().Check(); err != nil {
		t.Error(err)
	}
}
