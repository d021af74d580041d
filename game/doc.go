// Package game holds the rules of tic-tac-toe, on any board from 3x3 to 20x20
// and for any length of line, and of its [Variants] Ultimate and Vanishing.
//
// [Rules] say which game is played, a [Position] is one moment of it, and a
// [Game] is its history. All three are immutable values that cannot be
// illegal: a method that would break a rule returns an error instead. Their
// zero values are the ordinary 3x3 game before its first move.
//
// They, and a [Record], go through encoding/json and come back equal.
//
// The package does no input or output.
package game
