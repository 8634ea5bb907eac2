package main

// Seed 3 rolls a 7 and then a 10.
func Example() {
	main()
	// Output:
	// Mira: takes 13 damage
	// Mira: loses 5 hit points (0)
	// Mira: is dying
	// Mira: drop save: 7 + 2 (constitution) = 9 against DC 10, failure
	// Mira: gains a Wound (1)
	// speed: 15
	// Mira: death save: 10 + 2 (constitution) = 12 against DC 10, success
	// Mira: regains 4 hit points (4)
	// Mira: is back above 0 hit points
	// Mira: loses a Wound (0)
	// Mira: gains a level of exhaustion (1)
}
