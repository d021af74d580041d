package rating

import (
	"math"
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine"
)

// share plays even games for some people of one strength, which may change from game to game. It returns the points
// that they took after their tenth game, and their mean rating at the end.
func share(games int, strength func(game int) float64) (points, rating float64) {
	const people, settling = 60, 10
	chance := rand.New(rand.NewPCG(1, 2))
	for range people {
		var h History
		for game := range games {
			r := Result{Against: h.Rating()}
			if chance.Float64() < 1/(1+math.Pow(10, (float64(r.Against)-strength(game))/400)) {
				r.Points = 1
			}
			h = h.With(r)
			if game >= settling {
				points += r.Points / float64(people*(games-settling))
			}
		}
		rating += float64(h.Rating()) / people
	}
	return points, rating
}

func TestTenGamesFindAnEvenOpponent(t *testing.T) {
	for _, strength := range []float64{400, 700, 1000, 1400, 1900} {
		points, rating := share(20, func(int) float64 { return strength })
		if math.Abs(points-0.5) > 0.08 || math.Abs(rating-strength) > 50 {
			t.Errorf("a player of %v takes %.2f, and is rated %.0f", strength, points, rating)
		}
	}
}

func TestAPlayerWhoImprovesIsFollowed(t *testing.T) {
	points, rating := share(60, func(game int) float64 { return 700 + 5*float64(game) })
	if points > 0.6 || rating < 920 {
		t.Errorf("on the way from 700 to 1000 a player takes %.2f, and ends at %.0f", points, rating)
	}
}

func TestAWinNeverLowersARatingNorALossRaisesIt(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		var h History
		for range 30 {
			r := Result{Against: engine.Rating(500 + chance.IntN(1800)), Points: float64(chance.IntN(2))}
			before := h.Rating()
			h = h.With(r)
			if change := float64(h.Rating() - before); len(h) > 1 && change*(r.Points-0.5) < 0 {
				t.Fatalf("%+v took %d to %d", r, before, h.Rating())
			}
		}
	}
}

func TestADrawWithAnEqualChangesNothing(t *testing.T) {
	h := History{{Against: 600, Points: 1}}
	if drawn := h.With(Result{Against: h.Rating(), Points: 0.5}); drawn.Rating() != h.Rating() {
		t.Errorf("%d became %d", h.Rating(), drawn.Rating())
	}
}

func TestAHistoryIsAValueOfBoundedLength(t *testing.T) {
	var h History
	for range MostResults + 5 {
		h = h.With(Result{Against: 600})
	}
	won := h.With(Result{Against: 600, Points: 1})
	if len(won) != MostResults || won.Run() != 1 || h.Run() != MostResults {
		t.Errorf("%d results, with runs of %d and %d", len(won), won.Run(), h.Run())
	}
}
