package table

import (
	"encoding/json"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// MarshalJSON writes the fields, and their English as "text". That has "due" and
// "prompt", and lists beside "effects", "injuries" and "revival"; each of the last
// has its "cost", the time "left" and its whole "text".
func (c Card) MarshalJSON() ([]byte, error) {
	type spell struct {
		Cost string `json:"cost"`
		Left string `json:"left"`
		Text string `json:"text"`
	}
	type english struct {
		Effects  []string `json:"effects,omitzero"`
		Injuries []string `json:"injuries,omitzero"`
		Due      string   `json:"due,omitzero"`
		Prompt   string   `json:"prompt,omitzero"`
		Revival  []spell  `json:"revival,omitzero"`
	}
	text := english{Effects: texts(c.Effects), Injuries: texts(c.Injuries)}
	if c.Due.When != "" {
		text.Due = c.Due.String()
	}
	if c.Prompt != nil {
		text.Prompt = c.Prompt.String()
	}
	for _, o := range c.Revival {
		o = roughly(o)
		text.Revival = append(text.Revival, spell{o.Cost.String(), o.Left.String(), o.String()})
	}
	type fields Card
	return json.Marshal(struct {
		fields
		Text english `json:"text"`
	}{fields(c), text})
}

func texts[T fmt.Stringer](all []T) (english []string) {
	for _, one := range all {
		english = append(english, one.String())
	}
	return english
}

func roughly(o resurrection.Option) resurrection.Option {
	o.Left = o.Left.Rough()
	return o
}
