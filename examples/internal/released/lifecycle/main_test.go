package main

func Example() {
	main()
	// Output:
	// # The fight
	// Borin: takes 15 damage
	// Borin: loses 15 hit points (9)
	// Borin: takes 13 damage
	// Borin: loses 9 hit points (0)
	// Borin: is dying
	// Borin: death save: 14 against DC 10, success
	// Borin: death save: 6 against DC 10, failure
	// Borin: gains a failure (1)
	// Borin: death save: 1 against DC 10, failure
	// Borin: gains 2 failures (3)
	// Borin: dies (failures)
	//
	// # Two minutes later, Mira tries revivify
	// too-late: it is 1 minute past the limit of 1 minute
	// component: the spell takes 3 × pristine diamonds (cannot be bought or crafted), and the caster has 2 × pristine diamonds
	//
	// # What could still bring him back
	// raise dead: yes, for 1 × royal diamond (cannot be bought or crafted), with 9 days 23 hours 58 minutes left
	// reincarnate: yes, for 1 × mystic oils (can be bought or crafted), with 9 days 23 hours 58 minutes left
	// resurrection: yes, for 1 × perfect diamond (cannot be bought or crafted), with 99 years 364 days 23 hours 58 minutes left
	// true resurrection: yes, for 1 × astral diamond (cannot be bought or crafted), with 199 years 364 days 23 hours 58 minutes left
	// wish: yes, for nothing, with 99 years 364 days 23 hours 58 minutes left
	//
	// # The funeral
	// the funeral of Borin costs 46 gp
	// Mira pays for it
	// it buys 460 XP
	// Mira gains 230 XP
	// Oren gains 230 XP
	// Borin keeps 0 XP
	// Borin, level 3, died of an ogre's club: "He held the door"
	//
	// # The will
	// the will of Borin is read
	// Mira inherits 30 gp
	// Oren inherits lantern
	// Dara inherits the rest: 50 gp, axe (held in trust)
	//
	// # A new character
	// Dara follows Borin, at level 2
	// Dara inherits 50 gp, axe
}
