package main

import (
	"bufio"
	"bytes"
	"io"
)

// serve answers each line of in that is not blank, until in ends.
func serve(in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, maxRequest+len("\r\n"))
	for {
		line, err := lines.ReadSlice('\n')
		if err == bufio.ErrBufferFull || len(bytes.TrimSpace(bytes.TrimPrefix(line, byteOrderMark))) > 0 {
			request := bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
			if _, err := out.Write(append(call(request), '\n')); err != nil {
				return err
			}
		}
		for err == bufio.ErrBufferFull { // the line was refused for its length, so skip the rest of it
			_, err = lines.ReadSlice('\n')
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}
