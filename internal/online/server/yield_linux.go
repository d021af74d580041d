package server

import "syscall"

// yieldThread offers the processor to other threads, which would otherwise wait out a time slice.
func yieldThread() { _, _, _ = syscall.RawSyscall(syscall.SYS_SCHED_YIELD, 0, 0, 0) }
