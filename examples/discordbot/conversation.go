package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

var noPings = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

// A conversation is all that is sent for one interaction.
type conversation struct {
	*discordgo.Interaction
	rest               *discordgo.Session
	private            bool // no reply may be public
	deferred, answered bool
	undelivered        []message // those that the channel should have had
}

// converse makes a REST session for the interaction. A shared one would keep a
// rate limit for every interaction for ever, and put all channels' edits in one line.
func (b *bot) converse(i *discordgo.Interaction) *conversation {
	g := b.rest
	return &conversation{Interaction: i, rest: &discordgo.Session{Token: g.Token, Client: g.Client, UserAgent: g.UserAgent,
		Ratelimiter: discordgo.NewRatelimiter(), ShouldRetryOnRateLimit: true, MaxRestRetries: g.MaxRestRetries}}
}

func (c *conversation) respond(kind discordgo.InteractionResponseType, data *discordgo.InteractionResponseData) error {
	return c.rest.InteractionRespond(c.Interaction, &discordgo.InteractionResponse{Type: kind, Data: data})
}

// goPrivate puts up a placeholder that only the caller sees, and that the next
// reply replaces. Anyone can click a public reply or placeholder to read the
// command's options, so from now on the channel gets ordinary messages.
func (c *conversation) goPrivate() error {
	if c.private {
		return nil
	}
	err := c.respond(discordgo.InteractionResponseDeferredChannelMessageWithSource,
		&discordgo.InteractionResponseData{Flags: discordgo.MessageFlagsEphemeral})
	c.private, c.deferred = true, err == nil
	return err
}

func (c *conversation) reply(m message, flags discordgo.MessageFlags) (err error) {
	switch {
	case c.answered:
		_, err = c.rest.FollowupMessageCreate(c.Interaction, true, &discordgo.WebhookParams{
			Content: m.content, Files: m.files(), Components: m.buttons, AllowedMentions: noPings, Flags: flags})
	case c.deferred:
		edit := &discordgo.WebhookEdit{Content: &m.content, Files: m.files(), AllowedMentions: noPings}
		if m.buttons != nil {
			edit.Components = &m.buttons
		}
		_, err = c.rest.InteractionResponseEdit(c.Interaction, edit)
	default:
		err = c.respond(discordgo.InteractionResponseChannelMessageWithSource, &discordgo.InteractionResponseData{
			Content: m.content, Files: m.files(), Components: m.buttons, AllowedMentions: noPings, Flags: flags})
	}
	c.answered = c.answered || err == nil
	return err
}

func (c *conversation) post(channel string, m message) error {
	_, err := c.rest.ChannelMessageSendComplex(channel, &discordgo.MessageSend{
		Content: m.content, Files: m.files(), Components: m.buttons, AllowedMentions: noPings})
	return err
}

// tellChannel sends the public text as a reply or, if that is not possible, as an
// ordinary message. The command has happened, and a group that heard nothing would give
// it again.
func (c *conversation) tellChannel(text string, prompts []*dying.Prompt) (failures error) {
	all := compose(text)
	for n, m := range all {
		if n == len(all)-1 {
			m.buttons = buttons(prompts)
		}
		if !c.private {
			err := c.reply(m, 0)
			if failures = errors.Join(failures, err); err == nil {
				continue
			}
		}
		if err := c.post(c.ChannelID, m); err != nil {
			failures, c.undelivered = errors.Join(failures, err), append(c.undelivered, m)
		}
	}
	return failures
}

// tellCaller sends the private text, and whatever the channel could not be told.
func (c *conversation) tellCaller(text string) error {
	all := compose(text)
	if c.undelivered != nil {
		notice := message{content: "That is done, but the bot could not post what follows. It needs the permissions " +
			"View Channel, Attach Files and Send Messages or, in a thread, Send Messages in Threads."}
		all = slices.Concat(all, []message{notice}, c.undelivered)
	}
	if all == nil && c.deferred {
		all = []message{{content: "Done."}}
	}
	for _, m := range all {
		if err := c.reply(m, discordgo.MessageFlagsEphemeral); err != nil {
			return err
		}
	}
	return nil
}

// tellMaster sends a direct message. The players hear nothing of a failure, and
// the game master still has /secrets.
func (c *conversation) tellMaster(user, text string) error {
	if text == "" {
		return nil
	}
	dm, err := c.rest.UserChannelCreate(user)
	if err != nil {
		return err
	}
	for _, m := range compose(text) {
		m.content = fmt.Sprintf("Kept from the players in <#%s>:\n%s", c.ChannelID, m.content)
		if err := c.post(dm.ID, m); err != nil {
			return err
		}
	}
	return nil
}
