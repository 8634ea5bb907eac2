package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

const downloadLimit = 10 * time.Second // the channel's later commands wait meanwhile

// attachment returns the file that came with a command, or nil.
func attachment(i *discordgo.Interaction) *discordgo.MessageAttachment {
	for _, file := range resolved(i).Attachments {
		return file
	}
	return nil
}

// download fetches a house-rules file, or as much as shows that it is too large.
// The request needs no token, and has none.
func (b *bot) download(file *discordgo.MessageAttachment) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), downloadLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, file.URL, nil)
	if err != nil {
		return nil, err
	}
	response, err := b.rest.Client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, failed.Err // without the URL, which opens the file to anyone
	} else if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	return io.ReadAll(io.LimitReader(response.Body, houserules.MaxSize+1))
}
