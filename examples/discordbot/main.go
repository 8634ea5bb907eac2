// Discordbot runs a deathsdoor table in each Discord channel.
//
//	DISCORD_TOKEN=... go run . [-db FILE]
//
// It holds no rules of the game: its slash commands are the verbs of package
// table, and two of its own, /gm and /secrets.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"

	"github.com/bwmarrin/discordgo"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	path := flag.String("db", defaultPath(program), "the SQLite `file` that keeps the tables")
	if flag.Parse(); flag.NArg() > 0 {
		return errors.New("the only argument is -db FILE; the token goes in DISCORD_TOKEN")
	}
	token := strings.TrimPrefix(strings.TrimSpace(os.Getenv("DISCORD_TOKEN")), "Bot ")
	if token == "" {
		return errors.New("set DISCORD_TOKEN to the bot's token")
	}
	if *path, err = filepath.Abs(*path); err != nil {
		return err
	}
	store, err := openStore(*path)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", *path, err)
	}
	defer store.db.Close()
	log.Print("the tables are kept in ", *path)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so a second Ctrl-C does not wait for the commands under way
	rest, err := discordgo.New("Bot " + token)
	if err != nil {
		return err
	}
	return newBot(rest, store).serve(ctx)
}

// goRun matches the directories in which "go run" builds and caches a program.
var goRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{64}-d)$`)

// defaultPath is beside the program. Go deletes what "go run" builds, so then it
// is in the working directory.
func defaultPath(program string) string {
	dir := filepath.Dir(program)
	if goRun.MatchString(filepath.ToSlash(dir)) {
		dir = "."
	}
	return filepath.Join(dir, "deathsdoor.db")
}
