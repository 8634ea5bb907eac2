// Vtt serves one table to browsers, with a link for the game master and links
// for the players.
//
//	go -C examples/vtt run .
//
// It holds no rules of the game: package table has them all. Start reading at
// room.go, which carries out a command.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"
	"time"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func main() {
	log.SetFlags(0)
	if err := run(table.Options{}); err != nil {
		log.Fatal("vtt: ", err)
	}
}

func run(options table.Options) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	addr := flag.String("addr", "127.0.0.1:8520", "the `address` to listen on")
	file := flag.String("db", besideProgram(program), "the SQLite `file` that keeps the table and its links, or :memory: to keep nothing")
	named := flag.String("rules", "", "a new table's rules: `names` joined by +, or a .json file of house rules (default standard)")
	public := flag.String("url", "", "the `origin` that browsers use, if it is a name such as https://table.example")
	if flag.Parse(); flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q; see -help", flag.Arg(0))
	}
	origin, err := url.Parse(*public)
	if *public != "" && (err != nil || origin.Host == "") {
		return fmt.Errorf("-url %q is not an origin such as https://table.example", *public)
	}
	rules, err := readRules(*named)
	if err != nil {
		return fmt.Errorf("-rules: %w", err)
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	defer listener.Close()
	if *public == "" {
		at := *listener.Addr().(*net.TCPAddr)
		if at.IP.IsUnspecified() {
			at.IP = net.IPv4(127, 0, 0, 1)
			log.Print("On other devices, put this machine's address in the links in place of 127.0.0.1.")
		}
		origin = &url.URL{Scheme: "http", Host: at.String()}
	} else {
		fmt.Printf("Listening on %s, for requests to %s.\n", listener.Addr(), origin.Host)
	}
	room, err := openRoom(*file, options)
	if err != nil {
		return fmt.Errorf("%s: %w", *file, err)
	}
	defer room.close()
	if rules != nil {
		if err := room.startWith(rules); err != nil {
			return fmt.Errorf("%s: %w", *file, err)
		}
	}

	page := origin.Scheme + "://" + origin.Host
	fmt.Printf("Game master: %s/#%s\nPlayers:     %[1]s/#%[3]s\n", page, room.keyFor(gameMaster), room.keyFor(allPlayers))
	fmt.Println("Keep the first link to yourself. The second is for all players at once; Links on your page has one for each.")
	if *file == inMemory {
		fmt.Println("The table is NOT saved: Ctrl+C stops it, and it is lost with its links.")
	} else {
		fmt.Printf("The table is saved in %s; Ctrl+C stops it.\n", *file)
	}

	server := &http.Server{Handler: newHandler(room, origin.Hostname()),
		ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute, MaxHeaderBytes: 64 << 10}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-interrupted.Done():
		return server.Close()
	}
}

// goRun matches where "go run" puts a program: a temporary folder or the build cache.
var goRun = regexp.MustCompile(`/(go-build\d+/b\d+/exe|[0-9a-f]{64}-d)$`)

// besideProgram returns the default database. Go deletes the folders that
// "go run" builds in, so there it is the working directory.
func besideProgram(program string) string {
	dir := filepath.Dir(program)
	if goRun.MatchString(filepath.ToSlash(dir)) {
		dir, _ = os.Getwd() // if unknown, the path stays relative
	}
	return filepath.Join(dir, "vtt.db")
}
