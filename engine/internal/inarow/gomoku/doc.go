// Package gomoku chooses strong moves in the normal game on boards that are too
// big to solve.
//
// It borrows the words of five in a row, but serves any length of line: a "five"
// is a complete line, a "four" lacks one mark, a "three" lacks two, and so on.
package gomoku
