//go:build !wasip1

// Bridge offers the rules to other languages as one stateless function, from a request
// in JSON to a reply in JSON. As a program it answers each line of its input with one
// line of output. Built for wasip1, it is the npm package's WebAssembly module.
// README.md describes the requests and replies.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 {
		log.Fatal(`bridge takes no arguments. It answers each line of its input, such as {"query": "names"}, with a line of JSON.`)
	}
	if err := serve(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
