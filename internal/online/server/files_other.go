//go:build !unix

package server

// openFiles returns how many files this process may have open, where the system sets no limit.
func openFiles() int { return 1 << 20 }
