// Package engine solves, plays and explains the games of package game.
//
// An [Engine] proves the result of a position ([Engine.Solve]) or of each of its
// moves ([Engine.Analyze]), and plays at four levels ([Engine.Choose]). [Explain]
// says what a move does. Where nothing can be proven, [Engine.Assess] and
// [Engine.Compare] still give an opinion.
//
// Every search takes a context and stops promptly when it ends. What was not
// proven by then is [Unknown]: an estimate is never given as a result.
//
// Positions are remembered by a 64-bit hash, so two can be mistaken for each
// other. With the default memory the chance of that is about one in a million
// for each million nodes.
package engine
