package table

import (
	"strings"
	"unicode/utf8"
)

// A word is a piece of a line.
type word struct {
	text     string // without its key, quotes or comma
	key      string // in key=text
	from, to int    // where it is in the line
	textFrom int    // and where it is without its key
	quoted   bool
	comma    bool // a comma follows it
}

// split cuts a line into words, up to a lone #, and returns the line without
// that comment.
func (x *call) split(line string) string {
	x.words = x.words[:0]
	end := 0
	for at := skip(line, 0, true); at < len(line); at = skip(line, end, true) {
		w := word{from: at, textFrom: at}
		if key, next := cutKey(line, at); key != "" {
			w.key, w.textFrom = key, next
		}
		if !w.readQuoted(line) {
			w.to = skip(line, w.textFrom, false)
			w.text = line[w.textFrom:w.to]
			if strings.HasPrefix(w.text, `"`) || strings.HasPrefix(w.text, "“") {
				x.fault(invalid("unclosed-quote", "line", "a quotation mark is not closed, or no space follows it"))
				break
			}
			w.comma = strings.HasSuffix(w.text, ",")
		}
		if w.text == "#" && w.bare() {
			break
		}
		x.words, end = append(x.words, w), w.to
	}
	return line[:end]
}

// bare reports whether the word could be a verb or a flag.
func (w *word) bare() bool { return !w.quoted && w.key == "" }

// skip passes over spaces, or over all but spaces.
func skip(line string, at int, spaces bool) int {
	for at < len(line) {
		space, size := line[at] <= ' ', 1
		if line[at] >= utf8.RuneSelf {
			var r rune
			r, size = utf8.DecodeRuneInString(line[at:])
			space = isSpace(r)
		}
		if space != spaces {
			break
		}
		at += size
	}
	return at
}

// cutKey reads "key=" or "key = ", and returns where its text starts.
func cutKey(line string, from int) (key string, next int) {
	at := from
	for at < len(line) && (isLetter(line[at]) || at > from && line[at] == '-') {
		at++
	}
	if next = skip(line, at, true); at == from || next == len(line) || line[next] != '=' {
		return "", 0
	}
	return line[from:at], skip(line, next+1, true)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// readQuoted reads text in quotes, if that is what comes. Within straight double
// quotes, "" is one. Only a mark that ends a word can close, so apostrophes stay.
func (w *word) readQuoted(line string) bool {
	open, size := utf8.DecodeRuneInString(line[w.textFrom:])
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
	from := w.textFrom + size
	for at := from; ; {
		i := strings.IndexAny(line[at:], closers)
		if i < 0 {
			return false
		}
		i += at
		_, size = utf8.DecodeRuneInString(line[i:])
		if at = i + size; open == '"' && strings.HasPrefix(line[at:], `"`) {
			at++
			continue
		}
		comma := strings.HasPrefix(line[at:], ",")
		if !comma && skip(line, at, false) > at {
			continue
		}
		if w.text, w.to, w.quoted, w.comma = line[from:i], at, true, comma; comma {
			w.to++
		}
		if open == '"' {
			w.text = strings.ReplaceAll(w.text, `""`, `"`)
		}
		return true
	}
}

// text returns a run of words as it was typed; a single word loses its quotes.
func (x *call) text(words []word, withKey bool) string {
	switch {
	case len(words) == 0:
		return ""
	case withKey && words[0].key != "":
		return x.line[words[0].from:words[len(words)-1].to]
	case len(words) == 1:
		return words[0].text
	}
	return x.line[words[0].textFrom:words[len(words)-1].to]
}

// list returns the names in a run of words, which commas keep apart.
func (x *call) list(words []word) (names []string) {
	for len(words) > 0 {
		if words[0].quoted {
			names, words = append(names, words[0].text), words[1:]
			continue
		}
		n := 1
		for n < len(words) && !(words[n].quoted && words[n-1].comma) {
			n++
		}
		for name := range strings.SplitSeq(x.text(words[:n], false), ",") {
			if name = strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
		words = words[n:]
	}
	return names
}
