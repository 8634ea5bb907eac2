package main

import (
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

var noPings = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

// A conversation is all that is sent for one interaction.
type conversation struct {
	*discordgo.Interaction
	rest               *discordgo.Session
	deferred, answered bool
}

// converse makes a REST session for the interaction. A shared one would keep a
// rate limit for every interaction for ever, and put all channels' edits in one line.
func (b *bot) converse(i *discordgo.Interaction) *conversation {
	g := b.gateway
	return &conversation{Interaction: i, rest: &discordgo.Session{Token: g.Token, Client: g.Client, UserAgent: g.UserAgent,
		Ratelimiter: discordgo.NewRatelimiter(), ShouldRetryOnRateLimit: true, MaxRestRetries: g.MaxRestRetries}}
}

func (c *conversation) respond(kind discordgo.InteractionResponseType, data *discordgo.InteractionResponseData) error {
	return c.rest.InteractionRespond(c.Interaction, &discordgo.InteractionResponse{Type: kind, Data: data})
}

// askForTime puts up a public placeholder, which the next message replaces.
func (c *conversation) askForTime() error {
	err := c.respond(discordgo.InteractionResponseDeferredChannelMessageWithSource, nil)
	c.deferred = err == nil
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

// tellChannel posts what Discord will not take as a reply. The command has
// happened, and a group that heard nothing would give it again.
func (c *conversation) tellChannel(text string, prompts []*dying.Prompt) (failures error) {
	all := compose(text)
	for n, m := range all {
		if n == len(all)-1 {
			m.buttons = buttons(prompts)
		}
		if err := c.reply(m, 0); err != nil {
			failures = errors.Join(failures, err, c.post(c.ChannelID, m))
		}
	}
	return failures
}

func (c *conversation) tellCaller(text string) error {
	for _, m := range compose(text) {
		if c.deferred && !c.answered { // whatever replaces the placeholder is public
			if err := c.reply(message{content: "The answer is private."}, 0); err != nil {
				return err
			}
		}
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
