package main

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// What a browser is sent of the log. The file keeps every passage.
const (
	maxPassages = 100
	maxLines    = 100 // in one passage
)

// A passage is what one command added to an audience's log. Each audience has
// its own IDs, so that no gap tells of a passage that it was not shown.
type passage struct {
	ID    int64  `json:"id"`
	Lines []line `json:"lines"`
}

type line struct {
	Text   string `json:"text"`
	Kind   string `json:"kind"`            // of the entry or its event
	Secret bool   `json:"secret,omitzero"` // the players were not told this
}

func lastID(log []passage) int64 {
	if len(log) == 0 {
		return 0
	}
	return log[len(log)-1].ID
}

// narrate puts a reply into English for an audience.
func narrate(reply table.Reply, a table.Audience) []line {
	lines := []line{}
	for _, e := range reply.For(a) {
		l := line{Text: e.String(), Kind: string(e.Kind), Secret: e.Secret}
		if e.Event != nil {
			l.Kind = string(e.Event.Kind)
		}
		lines = append(lines, l)
	}
	return lines
}

// since returns the passages after an ID, with the long ones cut short.
func since(log []passage, id int64) (news []passage) {
	for _, p := range log {
		if p.ID <= id {
			continue
		}
		if more := len(p.Lines) - maxLines; more > 0 {
			p.Lines = append(p.Lines[:maxLines:maxLines], line{Text: fmt.Sprintf("… and %d more", more), Kind: "cut"})
		}
		news = append(news, p)
	}
	return news
}
