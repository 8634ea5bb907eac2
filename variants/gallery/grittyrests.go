package gallery

import "github.com/deathsdoor-go/deathsdoor/dying"

// GrittyRests makes a short rest take 8 hours and a long one 7 days, with no wait
// between long rests. It matters only to whoever keeps the clock, such as package table.
func GrittyRests() dying.Amendment {
	return dying.Amendment{
		Name:        "gritty-rests",
		Description: "A short rest takes 8 hours, and a long one 7 days.",
		Configure: func(s *dying.Settings) {
			s.ShortRest, s.LongRest, s.BetweenLongRests = 8*dying.Hour, 7*dying.Day, 0
		},
	}
}
