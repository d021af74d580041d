package ultimate

// What a position's features are worth, in hundredths of the logarithm of the odds.
const (
	rowWorth      = 420 // a row of boards, times the chance of getting all three
	boardWorth    = 25  // a board, times the chance of getting it
	majorityWorth = 75  // the same, where the boards are counted
	choiceWorth   = 30  // a free choice of board
	turnWorth     = 8
)

// evaluate estimates a position for the side to move. It is all that the search knows of the
// game beside its rules, so a learned evaluation has only this to replace.
func (u *Core) evaluate(b *board) int {
	var chances [2][9]float32
	for i := range 9 {
		s := u.small(b, i)
		chances[0][i], chances[1][i] = s.chance[0], s.chance[1]
	}
	each := float32(boardWorth)
	if u.majority {
		each = majorityWorth
	}
	score := turnWorth + int(promise(&chances[b.turn()], each)-promise(&chances[1-b.turn()], each))
	if b.active&(b.active-1) != 0 {
		score += choiceWorth
	}
	return score
}

func promise(c *[9]float32, each float32) float32 {
	inRows := c[4]*(c[0]*c[8]+c[1]*c[7]+c[2]*c[6]+c[3]*c[5]) + c[0]*(c[1]*c[2]+c[3]*c[6]) + c[8]*(c[6]*c[7]+c[2]*c[5])
	return rowWorth*inRows + each*(c[0]+c[1]+c[2]+c[3]+c[4]+c[5]+c[6]+c[7]+c[8])
}
