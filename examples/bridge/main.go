//go:build !wasip1

// Bridge offers the rules to other languages as one stateless function, from a
// request in JSON to a reply in JSON. As a program it answers each line of its
// input with one line of output. Built for wasip1 it is the heart of the npm
// package. README.md describes the requests and replies.
package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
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

// serve answers each line of in that is not blank, until in ends.
func serve(in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, maxRequest+len("\r\n"))
	for {
		line, err := lines.ReadSlice('\n')
		if err == bufio.ErrBufferFull || len(bytes.TrimSpace(bytes.TrimPrefix(line, byteOrderMark))) > 0 {
			if _, err := out.Write(append(call(bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))), '\n')); err != nil {
				return err
			}
		}
		for err == bufio.ErrBufferFull { // the line was refused for its length, so skip the rest of it
			_, err = lines.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
