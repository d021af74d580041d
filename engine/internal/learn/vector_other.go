//go:build !amd64

package learn

var addScaled = addScaledPlain
