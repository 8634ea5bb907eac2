module github.com/deathsdoor-go/deathsdoor/mutate

go 1.26.0
