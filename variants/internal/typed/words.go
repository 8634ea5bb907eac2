package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A word is a piece of a line. The comments below take `item="old rope",` as the example.
type word struct {
	key  string // item
	text string // old rope

	from, textFrom int // where it starts in the line, with and without its key
	end, to        int // where it ends, without and with its comma or full stop

	quoted   bool
	comma    bool
	unclosed bool // it opens a quotation that never ends, which only prose may do
}

// bare reports whether the word could be a verb or a flag.
func (w *word) bare() bool { return !w.quoted && w.key == "" }

func (w *word) is(text string) bool { return w.bare() && strings.EqualFold(w.text, text) }

func (w *word) startsComment() bool { return w.text == "#" && w.bare() }

// split appends a line's words, those of any comment included.
func split(words []word, line string) []word {
	hasOptions := strings.Contains(line, "=")
	lacking := map[string]bool{}
	for at := skipSpace(line, 0); at < len(line); {
		words = append(words, word{from: at, textFrom: at})
		w := &words[len(words)-1]
		if hasOptions {
			w.key, w.textFrom = cutKey(line, at)
		}
		if w.textFrom < len(line) && isPlain(line[w.textFrom]) || !w.readQuoted(line, lacking) {
			w.readPlain(line)
		}
		at = skipSpace(line, w.to)
	}
	return words
}

func runeAt(line string, at int) (rune, int) { return utf8.DecodeRuneInString(line[at:]) }

// isPlain reports whether c is an ASCII letter or digit, which can never end or quote a word.
func isPlain(c byte) bool { return isLetter(c) || isDigit(c) }

func skipSpace(line string, at int) int {
	for at < len(line) && !isPlain(line[at]) {
		r, size := runeAt(line, at)
		if !isSpace(r) {
			break
		}
		at += size
	}
	return at
}

// endsCommand reports whether only space, or a comment, comes from at on.
func endsCommand(line string, at int) bool {
	next := skipSpace(line, at)
	return next == len(line) || next > at && line[next] == '#' && (next+1 == len(line) || skipSpace(line, next+1) > next+1)
}

// cutKey reads "key=" or "key = ", and returns where its text starts. In
// "heir= words=Gone" the heir's text is blank.
func cutKey(line string, from int) (key string, next int) {
	if key, next = keyAt(line, from); key == "" {
		return "", from
	}
	if other, _ := keyAt(line, skipSpace(line, next)); other != "" {
		return key, next
	}
	return key, skipSpace(line, next)
}

// keyAt returns the key that starts at from, if any, and the place after its sign.
func keyAt(line string, from int) (key string, next int) {
	at := from
	for at < len(line) {
		r, size := runeAt(line, at)
		if !isLetter(line[at]) && (at == from || dice.Plain(r) != '-' && r != '_' && !isDigit(line[at])) {
			break
		}
		at += size
	}
	if next = skipSpace(line, at); at == from || next == len(line) || line[next] != '=' {
		return "", from
	}
	return line[from:at], next + 1
}

// readPlain reads up to a space, or past a comma that is not within a number. A
// label in square brackets stays whole.
func (w *word) readPlain(line string) {
	at := w.textFrom
	for !w.comma {
		for at < len(line) && isPlain(line[at]) {
			at++
		}
		if at == len(line) || line[at] == ' ' {
			break
		}
		r, size := runeAt(line, at)
		if isSpace(r) {
			break
		}
		if r == '[' {
			size += max(strings.IndexByte(line[at:], ']'), 0)
		}
		at += size
		if r == ',' {
			next, _ := runeAt(line, at)
			w.comma = !unicode.IsDigit(next)
		}
	}
	w.text, w.to = line[w.textFrom:at], at
	if w.comma {
		w.text = w.text[:len(w.text)-1]
	} else if strings.HasSuffix(w.text, ".") && endsCommand(line, at) {
		w.text = withoutStop(w.text)
	}
	w.end = w.textFrom + len(w.text)
	w.unclosed = strings.HasPrefix(w.text, `"`) || strings.HasPrefix(w.text, "“")
}

// readQuoted reads text in quotes, if that is what comes. Within straight double
// quotes, "" is one. Only a mark that ends a word can close, so apostrophes stay.
//
// lacking has the closing marks that have been sought in vain, so that the rest of the
// line is not searched for them again at every word.
func (w *word) readQuoted(line string, lacking map[string]bool) bool {
	open, size := runeAt(line, w.textFrom)
	var closers string
	switch open {
	case '"':
		closers = `"`
	case '“', '„':
		closers = `”“"`
	case '\'', '‘':
		closers = "'’"
	default:
		return false
	}
	from, end := w.textFrom+size, len(line)
	if lacking[closers] { // only marks straight after this one, as in "", can still close it
		end -= len(strings.TrimLeft(line[from:], `"`))
	}
	for at := from; ; {
		i := strings.IndexAny(line[at:end], closers)
		if i < 0 {
			lacking[closers] = true
			return false
		}
		i += at
		_, size = runeAt(line, i)
		at = i + size
		switch next, _ := runeAt(line, at); {
		case open == '"' && next == '"':
			at++
			continue
		case next == ',' || next == '.' && endsCommand(line, at+1):
			w.to, w.comma = at+1, next == ','
		case at == len(line) || isSpace(next):
			w.to = at
		default:
			continue
		}
		if w.text, w.end, w.quoted = line[from:i], at, true; open == '"' {
			w.text = strings.ReplaceAll(w.text, `""`, `"`)
		}
		return true
	}
}

// whole returns some words as they were typed, less the punctuation after them. A
// single word loses its quotes.
func whole(line string, words []word) string {
	if len(words) == 1 && words[0].key == "" {
		return words[0].text
	}
	return line[words[0].from:words[len(words)-1].end]
}

// afterKey returns what [whole] does, without the first word's "key=".
func afterKey(line string, words []word) string {
	if len(words) == 1 {
		return words[0].text
	}
	return line[words[0].textFrom:words[len(words)-1].end]
}

// list returns the names in some words, which commas or quotes keep apart.
func list(line string, words []word) (names []string) {
	for len(words) > 0 {
		n := 1
		for n < len(words) && !words[0].quoted && !words[n-1].comma {
			n++
		}
		if name := afterKey(line, words[:n]); words[0].quoted {
			names = append(names, name)
		} else {
			names = append(names, strings.FieldsFunc(name, func(r rune) bool { return r == ',' })...)
		}
		words = words[n:]
	}
	return names
}
