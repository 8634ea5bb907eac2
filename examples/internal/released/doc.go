// Package released holds the programs that the first release's README and docs
// showed, exactly as they were. They must go on building and giving the same
// results, so never edit them: the test here checks that no one has.
package released
