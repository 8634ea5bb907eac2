package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"
)

// What the stand-in accepts, from Discord's developer documentation.

type command struct { // or one of its options
	Type                   int
	Name, Description      string
	Required, Autocomplete bool
	Options                []command
}

type choice struct{ Name, Value string }

type button struct {
	Label    string
	Style    int
	CustomID string `json:"custom_id"`
}

type post struct {
	Content         string
	Flags           int
	Embeds          []any
	Choices         []choice
	Components      []struct{ Components []button }
	AllowedMentions *struct{ Parse, Users, Roles []string } `json:"allowed_mentions"`

	channel, file string
}

func length(s string) int { return len(utf16.Encode([]rune(s))) }

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s: %d is not from %d to %d", what, n, least, most)
	}
	return nil
}

var namePattern = regexp.MustCompile(`^[-_'\p{Ll}\p{N}]{1,32}$`)

func checkCommands(all []command) error {
	errs := []error{checkList(all, 100)}
	for _, c := range all {
		total := length(c.Name + c.Description)
		for _, o := range c.Options {
			total += length(o.Name + o.Description)
		}
		// Discord now allows 8,000, and formerly 4,000.
		errs = append(errs, checkList(c.Options, 25), within("characters of "+c.Name, total, 1, 4000))
	}
	return errors.Join(errs...)
}

func checkList(list []command, most int) error {
	errs, seen := []error{within("commands or options", len(list), 0, most)}, map[string]bool{}
	for n, c := range list {
		if seen[c.Name] || !namePattern.MatchString(c.Name) {
			errs = append(errs, fmt.Errorf("bad or repeated name %q", c.Name))
		}
		if n > 0 && c.Required && !list[n-1].Required {
			errs = append(errs, fmt.Errorf("%s is required after an optional option", c.Name))
		}
		if c.Autocomplete && c.Type != 3 {
			errs = append(errs, fmt.Errorf("%s cannot have autocomplete", c.Name))
		}
		seen[c.Name], errs = true, append(errs, within("description of "+c.Name, length(c.Description), 1, 100))
	}
	return errors.Join(errs...)
}

func checkChoices(all []choice) error {
	errs := []error{within("choices", len(all), 0, 25)}
	for _, c := range all {
		errs = append(errs, within("choice name", length(c.Name), 1, 100), within("choice value", length(c.Value), 1, 100))
	}
	return errors.Join(errs...)
}

func (p *post) read(body []byte) error { return errors.Join(json.Unmarshal(body, p), p.check()) }

func (p *post) check() error {
	errs := []error{within("content", length(p.Content), 1, 2000), within("rows", len(p.Components), 0, 5),
		within("file", len(p.file), 0, 10<<20), within("embeds, which the bot never needs", len(p.Embeds), 0, 0)}
	seen := map[string]bool{}
	for _, row := range p.Components {
		errs = append(errs, within("buttons in a row", len(row.Components), 1, 5))
		for _, b := range row.Components {
			errs = append(errs, within("label", length(b.Label), 1, 80), within("style", b.Style, 1, 4),
				within("custom_id", length(b.CustomID), 1, 100))
			if seen[b.CustomID] {
				errs = append(errs, errors.New("repeated custom_id"))
			}
			seen[b.CustomID] = true
		}
	}
	// Discord would take such a message, and ping.
	if m := p.AllowedMentions; m == nil || len(m.Parse)+len(m.Users)+len(m.Roles) > 0 {
		errs = append(errs, errors.New("mentions are allowed"))
	}
	return errors.Join(errs...)
}

func (p *post) ephemeral() bool { return p.Flags&64 != 0 }

// text returns what a reader sees in the file or the code block.
func (p *post) text() string {
	if p.file != "" {
		return p.file
	}
	_, block, ok := strings.Cut(p.Content, "```\n")
	if !ok {
		return p.Content
	}
	block, _, _ = strings.Cut(block, "```")
	return strings.ReplaceAll(strings.TrimSuffix(block, "\n"), "\u200b", "")
}
