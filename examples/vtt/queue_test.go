package main

import (
	"net/http"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestPlayersQuestionsAreBounded(t *testing.T) {
	h := twoSavesWaiting(t)
	must(t, h.questions.enter(t.Context())) // one that takes long
	questions := []order{
		{Command: table.Command{Verb: "odds", Name: "Mira"}},
		{Command: table.Command{Verb: "ODDS", Name: "Mira"}},
		{Command: table.Command{Verb: "show", Name: "Mira"}},
		{Command: table.Command{Verb: "next", Preview: true}},
		{Command: table.Command{Verb: "roll"}, Line: "odds Mira"},
	}
	const asked = 50
	statuses := make(chan int, asked)
	for i := range asked {
		go func() {
			status, body := h.post(allPlayers, questions[i%len(questions)])
			if status == http.StatusTooManyRequests {
				contains(t, body, "busy", "try again")
			}
			statuses <- status
		}()
	}
	const waiting = maxQuestions - 1
	for range asked - waiting {
		if status := <-statuses; status != http.StatusTooManyRequests {
			t.Errorf("a question beyond the bound got %d", status)
		}
	}

	t.Log("Meanwhile a player can roll, and the game master can ask.")
	_, body := h.post(allPlayers, order{Command: table.Command{Verb: "answer", Name: "Oren", Value: "14"}})
	contains(t, body, "success")
	contains(t, h.run("odds Mira"), "59.5")

	h.questions.leave()
	for range waiting {
		if status := <-statuses; status == http.StatusTooManyRequests {
			t.Error("a question that had a place was turned away")
		}
	}
	_, body = h.post(allPlayers, questions[0])
	contains(t, body, "59.5")
}
