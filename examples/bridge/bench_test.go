package main

import (
	"encoding/json"
	"testing"
)

// BenchmarkCall times the requests that check/measure.js times by pipe and in Node.
func BenchmarkCall(b *testing.B) {
	var requests map[string]json.RawMessage
	if err := json.Unmarshal([]byte(readFile(b, "check/requests.json")), &requests); err != nil {
		b.Fatal(err)
	}
	for name, request := range requests {
		if faults := faultsOf(b, call(request)); faults != nil {
			b.Fatal(faults)
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				call(request)
			}
		})
	}
}
