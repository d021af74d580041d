//go:build !linux

package child

// isWorking cannot tell here, so a program that thinks looks like one that sleeps.
func isWorking(int) bool { return false }
