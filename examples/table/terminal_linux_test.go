package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestSIGTERMRestoresTheTerminal(t *testing.T) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer keyboard.Close()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	n, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	must(err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_RDWR|syscall.O_NOCTTY, 0)
	must(err)
	defer terminal.Close()
	echoes := func() bool {
		mode, err := unix.IoctlGetTermios(int(terminal.Fd()), unix.TCGETS)
		must(err)
		return mode.Lflag&unix.ECHO != 0
	}

	status := make(chan int)
	go func() { status <- run(nil, terminal, terminal, io.Discard) }()
	_, err = bufio.NewReader(keyboard).ReadString('>') // the prompt
	if must(err); echoes() {
		t.Fatal("the terminal is not raw during play")
	}
	must(syscall.Kill(os.Getpid(), syscall.SIGTERM))
	if got := <-status; got != 143 || !echoes() {
		t.Errorf("exit status %d, and echo is %v", got, echoes())
	}
}
