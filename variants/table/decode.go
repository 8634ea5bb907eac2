package table

import (
	"encoding/json"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// decoders read an entry's Data as the type that its kind has.
var decoders = map[Kind]func([]byte) (any, error){
	KindRolled: as[dice.Result], KindAssumed: as[dice.Result], KindRefused: as[*dying.Refusal],
	KindPrompt: as[*dying.Prompt], KindWouldRoll: as[*dying.Prompt], KindCancelled: as[[]dying.Event],
	KindWaited: as[dying.Seconds], KindRules: as[[]variants.Name],
	KindUndone: as[Step], KindRedone: as[Step], KindHistory: as[History],
	KindTable: as[Snapshot], KindCard: as[Card], KindCarriesOn: as[Card], KindRestored: as[Card],
	KindOdds: as[odds.Odds], KindSpells: as[[]resurrection.Option], KindVerbs: as[[]Verb], KindVerb: as[Verb],
	KindFuneral: as[funeral.Service], KindWill: as[funeral.Will], KindReading: as[funeral.Reading], KindClaimed: as[funeral.Payout],
	KindPurse: as[funeral.Purse], KindForfeited: as[funeral.Purse], KindFavor: as[funeral.SpentFavor], KindAward: as[funeral.Award],
	KindGraves: as[[]funeral.Grave], KindBeginning: as[funeral.Start],
}

func as[T any](data []byte) (any, error) {
	var v T
	err := json.Unmarshal(data, &v)
	return v, err
}

// UnmarshalJSON reads an entry, with its Data in the type that its kind has.
func (e *Entry) UnmarshalJSON(data []byte) error {
	type fields Entry
	var read struct {
		fields
		Data *json.RawMessage `json:"data"`
	}
	err := json.Unmarshal(data, &read)
	if err == nil && read.Data != nil {
		decode := decoders[read.Kind]
		if decode == nil {
			decode = as[any]
		}
		read.fields.Data, err = decode(*read.Data)
	}
	if err == nil {
		*e = Entry(read.fields)
	}
	return err
}
