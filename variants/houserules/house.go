package houserules

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// Cause is the cause of the events that a house's exhaustion and trauma
// settings bring about.
const Cause = "house-rules"

// A House is a house-rules document. Only Name is required: what is nil or zero
// stays as Base has it. In Go, set a number with new, as in SaveDC: new(12).
type House struct {
	Schema string `json:"$schema,omitzero"` // for editors; the rules ignore it
	// Format is the version of the document's form, now 1. Zero means 1.
	Format      int    `json:"format,omitzero"`
	Name        string `json:"name"` // one line, of at most 200 characters
	Description string `json:"description,omitzero"`
	// Base names the rules to start from, as [variants.Parse] reads them.
	Base string `json:"base,omitzero"`

	// These replace the [dying.Settings] of the same names.
	SaveDC             *int           `json:"saveDC,omitzero"`
	AidDC              *int           `json:"aidDC,omitzero"`
	SaveAbility        *dying.Ability `json:"saveAbility,omitzero"`
	OneUpTo            *int           `json:"oneUpTo,omitzero"`
	TwentyFrom         *int           `json:"twentyFrom,omitzero"`
	Successes          *int           `json:"successes,omitzero"`
	Failures           *int           `json:"failures,omitzero"`
	FailuresClear      dying.Clearing `json:"failuresClear,omitzero"`
	HitCost            *int           `json:"hitCost,omitzero"`
	CriticalCost       *int           `json:"criticalCost,omitzero"`
	InstantDeath       *int           `json:"instantDeath,omitzero"`
	InstantDeathAtZero *bool          `json:"instantDeathAtZero,omitzero"`

	// These replace the [dying.Settings] of the same names, which are for whoever
	// keeps the clock, such as package table.
	ShortRest        *Duration `json:"shortRest,omitzero"`
	LongRest         *Duration `json:"longRest,omitzero"`
	BetweenLongRests *Duration `json:"betweenLongRests,omitzero"`

	// These are levels of exhaustion, on top of any that Base gives. A drop to 0
	// costs its levels after any drop save, and a knock-out to 0 is a drop.
	// Recovery is regaining hit points at 0 by any route but revival.
	ExhaustionOnDrop     int `json:"exhaustionOnDrop,omitzero"`
	ExhaustionOnStable   int `json:"exhaustionOnStable,omitzero"`
	ExhaustionOnRecovery int `json:"exhaustionOnRecovery,omitzero"`

	// A hit that gets past temporary hit points calls for one trauma roll if it is
	// critical, or if what gets through reaches TraumaOnShare percent of the
	// maximum, rounded down. Any roll that Base makes for a drop comes on top.
	TraumaOnCritical bool `json:"traumaOnCritical,omitzero"`
	TraumaOnShare    int  `json:"traumaOnShare,omitzero"`

	// These replace whole tables. A condition in an effect is one of package
	// effect's or of the System Reference Document's, or starts with "custom-".
	Exhaustion effect.Track `json:"exhaustion,omitzero"`
	Wounds     effect.Track `json:"wounds,omitzero"`
	Injuries   injury.Table `json:"injuries,omitzero"`

	// Spells changes, adds and removes single spells. The rest replace the
	// [resurrection.Rules] of the same names.
	Spells         []Spell                 `json:"spells,omitzero"`
	Ancestries     []resurrection.Ancestry `json:"ancestries,omitzero"`
	ReposeLasts    *Duration               `json:"reposeLasts,omitzero"`
	KnowledgeLasts *Duration               `json:"knowledgeLasts,omitzero"`

	// These replace the [funeral.Rules] of the same names, and cannot be 0.
	XPPerGP           *int           `json:"xpPerGP,omitzero"`
	FavorCostPerLevel *funeral.Money `json:"favorCostPerLevel,omitzero"`
}

// A Spell is a change to one row of the spell table.
type Spell struct {
	// Name is one of the base's spells, unless Like is set.
	Name string `json:"name"`
	// Like makes this a new spell, which starts as a copy of one of the base's.
	Like   string `json:"like,omitzero"`
	Remove bool   `json:"remove,omitzero"`

	// These replace the [resurrection.Spell]'s fields of the same names.
	Level        *int                    `json:"level,omitzero"`
	Limit        *Duration               `json:"limit,omitzero"`
	Price        *funeral.Money          `json:"price,omitzero"`
	Rare         *resurrection.Component `json:"rare,omitzero"`
	Needs        *dying.Remains          `json:"needs,omitzero"`
	HumanoidOnly *bool                   `json:"humanoidOnly,omitzero"`
	BarsOldAge   *bool                   `json:"barsOldAge,omitzero"`
	BarsUndead   *bool                   `json:"barsUndead,omitzero"`
	FullHP       *bool                   `json:"fullHP,omitzero"`
	Penalty      *int                    `json:"penalty,omitzero"`
	Regrow       *bool                   `json:"regrow,omitzero"`
	NewBody      *bool                   `json:"newBody,omitzero"`
	Reincarnates *bool                   `json:"reincarnates,omitzero"`
	EndsUndeath  *bool                   `json:"endsUndeath,omitzero"`
	TollAfter    *Duration               `json:"tollAfter,omitzero"`
}

// set replaces a setting if the house gives one.
func set[T any](setting, given *T) {
	if given != nil {
		*setting = *given
	}
}
