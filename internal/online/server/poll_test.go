package server

import (
	"net/http"
	"testing"
	"time"
)

func TestAPreferenceIsReadInEachFormOfItsStandard(t *testing.T) {
	for want, headers := range map[time.Duration][]string{
		1:  {"wait=1"},
		2:  {"respond-async", "Wait = 2"},
		3:  {`linger=9, wait="3"; why=so`},
		20: {"wait=-1", "await=4"},
		25: {"wait=100000"},
	} {
		request := &http.Request{Header: http.Header{"Prefer": headers}}
		if got := preferred(request, "wait", 20*time.Second, longestWait); got != want*time.Second {
			t.Errorf("%q: %v", headers, got)
		}
	}
}
