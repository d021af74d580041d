// Package proof decides whether one side, the attacker, can force a win in the
// normal game. Two such answers give the result of a position.
//
// It sees a position as two lists of open lines, one for each side. A line is
// the set of its free cells, in a word with a bit for each free cell that lies
// on an open line:
//
//	x . .      bits:  - 0 4      X's lines: {0,4} {1,5}
//	. o .             1 - 2      O's lines: {1,2} {0,3} {4,5}
//	. . .             5 3 6      both:      {5,3,6} {4,2,6}
//
// A move takes its cell out of the mover's lines, and drops the other side's
// lines through it. So the board may have any size, as long as at most 64 of its
// cells still matter; and positions that differ only in marks that no longer
// matter are the same position.
//
// Every technique here rests on the fact that an extra mark never hurts its
// owner. That is false in misère, and says nothing of how long a win takes.
package proof
