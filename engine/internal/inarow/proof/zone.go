package proof

// A zone goes with each proof that the defender holds. It is a set of cells such
// that the proof stands even if the attacker is given every cell outside it.
//
// Once one move of the attacker's has failed, so has every move outside that
// proof's zone. Only the moves inside all such zones are left to try, and the
// union of the zones is the zone of the position.

// guard widens a zone until it holds n cells of each line. A proof that ends in
// the defender's own line needs this, or the cells outside could give the
// attacker a line first.
func guard(zone set, lines []set, n int) set {
	for _, line := range lines {
		for (line&zone).size() < n && line&^zone != 0 {
			zone |= 1 << (line &^ zone).first()
		}
	}
	return zone
}
