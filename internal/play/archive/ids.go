package archive

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

const linkSuffix = "-link"

// hashed returns eight characters that follow from a text.
func hashed(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:4])
}

// RoomID returns the id of the game of one round in a room, at one device.
func RoomID(room string, round int) string { return hashed(fmt.Sprint(room, " ", round)) }

// LinkID is [RoomID] for a game between people apart. It is the same whoever keeps the game, so that it counts once.
func LinkID(room string, round int) string { return RoomID(room, round) + linkSuffix }

// ByLink reports whether an id is that of a game between people apart, with which only its room can go on.
func ByLink(id string) bool { return strings.HasSuffix(id, linkSuffix) }

// SafeID returns an id that can be a file's name on any system, and part of an address. It is the given one if that
// will do, and otherwise follows from it.
func SafeID(id string) string {
	const shortest, longest = 6, 40 // Windows reserves some shorter names
	plain := strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	if plain && len(id) >= shortest && len(id) <= longest && id[0] != '-' {
		return id
	}
	return hashed(id)
}
