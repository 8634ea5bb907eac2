package dying

// The features of both editions, for [Having] and [VerbGain]. [Rules.Features]
// describes each. They are amendments like any other, written on exported names only.
const (
	AuraOfLife          = "aura-of-life"
	BardicInspiration   = "bardic-inspiration" // reads the counter "bardic-die"
	DeathWard           = "death-ward"
	DefyDeath           = "defy-death"
	HeroicInspiration   = "heroic-inspiration"
	Lucky               = "lucky"
	NoHealing           = "no-healing"
	Periapt             = "periapt"
	Raging              = "raging"
	Regeneration        = "regeneration" // reads "regeneration-hp"
	RelentlessEndurance = "relentless-endurance"
	RelentlessRage      = "relentless-rage" // reads "barbarian-level"
	Shapechanged        = "shapechanged"    // reads "form-hp" and "form-max"
	Suffocating         = "suffocating"
	UndeadFortitude     = "undead-fortitude"
)

func features(e Edition) []Amendment {
	all := []Amendment{
		auraOfLife(), bardicInspiration(e), deathWard(e), defyDeath(), heroicInspiration(), lucky(), noHealing(), periapt(e),
		raging(e), regeneration(), relentlessEndurance(), relentlessRage(e), shapechanged(), suffocating(e), undeadFortitude(),
	}
	for i := range all {
		all[i].TotalsOnly = true
	}
	return all
}

func declare(tallies ...Tally) func(*Settings) {
	return func(s *Settings) { s.Tallies = append(s.Tallies, tallies...) }
}

func lost(e *Event, feature string) bool { return e.Kind == EventFeatureLost && e.Name == feature }
