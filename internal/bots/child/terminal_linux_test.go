package child

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

func TestStoppingATerminalLeavesNoProcess(t *testing.T) {
	for name, script := range map[string]string{
		"a child that ignores a hang-up":   `trap '' HUP; sleep 60 & echo "pid $! ."; wait`,
		"a reader in a session of its own": `exec 3<&0; setsid sh -c 'echo "pid $$ ."; exec cat' <&3 & wait`,
	} {
		terminal, err := StartOnTerminal([]string{"sh", "-c", script})
		if err != nil {
			t.Fatal(err)
		}
		var pid int
		await(t, name+" begins", func() bool {
			shown, _ := terminal.Shown(0)
			_, err := fmt.Sscanf(shown, "pid %d .", &pid)
			return err == nil
		})
		terminal.Stop()
		await(t, name+" ends", func() bool {
			stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			t.Fatal("waited in vain until", what)
		}
	}
}
