package main

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits. Lengths are counted here in bytes, which errs on the safe side.
const (
	maxPage    = 1900 // of a message's 2,000, leaving room for the fences and a heading
	maxFile    = 8 << 20
	maxShort   = 100 // a description, or a choice
	maxLabel   = 80
	maxChoices = 25
	maxRows    = 5
	maxInRow   = 5
)

const (
	maxPages = 4 // a longer reply is sent as a file
	ellipsis = "…"
)

// A message is a code block or a text file. Neither has markup, links or timestamps.
type message struct {
	content, file string
	buttons       []discordgo.MessageComponent
}

// active matches what could end a code block, or be read as a mention or an
// invitation even inside one.
var active = regexp.MustCompile("[`@]|[[:alpha:]:]/")

// compose returns the messages that hold all of a text.
func compose(text string) (all []message) {
	if len(text) > maxPages*maxPage {
		for _, part := range split(text, maxFile) {
			all = append(all, message{content: "The answer is long, so it is attached.", file: part})
		}
		return all
	}
	// The table ignores zero-width spaces, so a name copied from a reply still works.
	for _, page := range split(active.ReplaceAllString(text, "$0\u200b"), maxPage) {
		all = append(all, message{content: "```\n" + page + "\n```"})
	}
	return all
}

func (m message) files() []*discordgo.File {
	if m.file == "" {
		return nil
	}
	return []*discordgo.File{{Name: "answer.txt", ContentType: "text/plain; charset=utf-8", Reader: strings.NewReader(m.file)}}
}

// split cuts text into parts of at most limit bytes, between lines where it can.
func split(text string, limit int) (parts []string) {
	for text != "" {
		part := head(text, limit)
		if end := strings.LastIndexByte(part, '\n'); end > 0 && len(text) > limit {
			part = part[:end]
		}
		parts, text = append(parts, part), strings.TrimPrefix(text[len(part):], "\n")
	}
	return parts
}

// head returns the whole characters in the first n bytes.
func head(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n]
}

func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return head(text, limit-len(ellipsis)) + ellipsis
}
