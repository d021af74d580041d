package child

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// isWorking reports whether any thread of a process, or of its descendants, is running or reading a disk.
func isWorking(pid int) bool {
	folder := fmt.Sprintf("/proc/%d/task/", pid)
	threads, _ := os.ReadDir(folder) // what has gone meanwhile is not working
	for _, thread := range threads {
		stat, _ := os.ReadFile(folder + thread.Name() + "/stat")
		afterName := string(stat[strings.LastIndexByte(string(stat), ')')+1:])
		if strings.HasPrefix(afterName, " R") || strings.HasPrefix(afterName, " D") {
			return true
		}
		children, _ := os.ReadFile(folder + thread.Name() + "/children")
		for child := range strings.FieldsSeq(string(children)) {
			if n, err := strconv.Atoi(child); err == nil && isWorking(n) {
				return true
			}
		}
	}
	return false
}
