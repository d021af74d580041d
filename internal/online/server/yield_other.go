//go:build !linux

package server

func yieldThread() {}
