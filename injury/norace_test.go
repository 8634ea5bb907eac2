//go:build !race

package injury

const raceDetector = false
