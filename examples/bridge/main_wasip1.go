package main

import "unsafe"

// The module is a library, so main never runs. npm/index.js is its other half.
func main() {}

//go:wasmimport host readRequest
func readRequest(into *byte)

//go:wasmimport host writeReply
func writeReply(reply string)

//go:wasmexport call
func exportedCall(size uint32) {
	if size > maxRequest {
		writeReply(string(refuse(errTooLarge)))
		return
	}
	request := make([]byte, size)
	readRequest(unsafe.SliceData(request))
	writeReply(string(call(request)))
}
