module github.com/deathsdoor-go/deathsdoor/examples/benchmarks

go 1.26.0

require github.com/deathsdoor-go/deathsdoor v0.0.0

require (
	github.com/KirkDiggler/rpg-toolkit/dice v0.3.2
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/deathsdoor-go/deathsdoor => ../..
