package funeral

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Money is a number of copper pieces: write 46 * GP. In JSON it is a string
// such as "46 gp". No call accepts a negative sum.
type Money int64

// The coins.
const (
	CP Money = 1
	SP Money = 10
	EP Money = 50
	GP Money = 100
	PP Money = 1000
)

const (
	maxMoney     Money = math.MaxInt64
	maxMoneyText       = 256
)

var coins = map[string]Money{
	"cp": CP, "c": CP, "copper": CP, "coppers": CP,
	"sp": SP, "s": SP, "silver": SP, "silvers": SP,
	"ep": EP, "electrum": EP,
	"gp": GP, "g": GP, "gold": GP, "golds": GP,
	"pp": PP, "platinum": PP,
}

var (
	// One number, its coin, and what joins it to a next number.
	term = regexp.MustCompile(`^([.,]?\d[\d.,]*) ?([a-z]*)(?: (?:piece|coin)s?)?(?:\.$|\. )?( ?(?:, and |and |[,+&]) ?| )?`)

	plainNumber   = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$`)
	pointAsGroups = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
)

// ParseMoney reads a sum as people write it: "46 gp", "46GP", "1,250 gp",
// "2.5 gp", "4gp 6sp", "4 gold and 6 silver pieces". The coins are pp, gp, ep,
// sp and cp, or their metals, or g, s and c. Digits may be of any script.
//
// It refuses with the key "ambiguous" what two readers could take differently: a
// number other than 0 with no coin, a coin named twice, "1,25 gp", and
// "1.250 gp", which is 1,250 gp in much of the world. It also refuses a negative
// sum, a fraction of a copper piece, a sum too large for Money, and text of more
// than 256 bytes.
func ParseMoney(text string) (Money, error) {
	if len(text) > maxMoneyText {
		return 0, refusal.Refuse(refusal.Invalid("money", "too-large", "a sum of money cannot be longer than 256 bytes"))
	}
	sum, problem := parseSum(strings.ToLower(tidy(strings.Map(dice.Plain, text))))
	if problem != nil {
		fault := refusal.Invalid("money", problem.key, fmt.Sprintf("the sum %q %s", tidy(text), problem.text))
		fault.Name = tidy(text)
		return 0, refusal.Refuse(fault)
	}
	return sum, nil
}

// A moneyProblem is a fault's key, and the end of its sentence.
type moneyProblem struct{ key, text string }

func ambiguous(advice string) *moneyProblem {
	return &moneyProblem{"ambiguous", "is ambiguous: " + advice}
}

func parseSum(s string) (Money, *moneyProblem) {
	const howToWrite = "write it like 46 gp or 4 gp 6 sp"
	switch {
	case s == "":
		return 0, &moneyProblem{"missing", "is blank: " + howToWrite}
	case s == "0":
		return 0, nil
	case s[0] == '-':
		return 0, &moneyProblem{"negative", "is negative"}
	}
	sum, seen := new(big.Rat), map[Money]bool{}
	for s != "" {
		m := term.FindStringSubmatch(s)
		if m == nil {
			return 0, &moneyProblem{"syntax", "is not understood: " + howToWrite}
		}
		s = s[len(m[0]):]
		number, coin := m[1], coins[m[2]]
		switch {
		case m[2] == "":
			return 0, ambiguous("give each number a coin, as in 46 gp")
		case coin == 0:
			return 0, &moneyProblem{"unknown", "names an unknown coin: the coins are pp, gp, ep, sp and cp"}
		case s == "" && m[3] != "":
			return 0, &moneyProblem{"syntax", "is not understood: " + howToWrite}
		case seen[coin]:
			return 0, ambiguous("it names one coin twice")
		case m[3] == "" && strings.HasPrefix(s, ".") && !strings.HasSuffix(m[0], " "):
			return 0, ambiguous("put a space between the coins")
		case !plainNumber.MatchString(number), pointAsGroups.MatchString(number):
			return 0, ambiguous("write thousands as 1250 or 1,250, and a fraction as 1.25")
		}
		seen[coin] = true
		n, _ := new(big.Rat).SetString(strings.ReplaceAll(number, ",", ""))
		if !n.Mul(n, big.NewRat(int64(coin), 1)).IsInt() {
			return 0, &moneyProblem{"fraction", "has a fraction of a copper piece"}
		}
		sum.Add(sum, n)
	}
	if !sum.Num().IsInt64() {
		return 0, &moneyProblem{"too-large", "is too large"}
	}
	return Money(sum.Num().Int64()), nil
}

// String gives the sum in gold, silver and copper: "1,250 gp 5 cp".
func (m Money) String() string {
	sign, n := "", uint64(m)
	if m < 0 {
		sign, n = "-", -n
	}
	var parts lines
	parts.when(n >= uint64(GP) || n == 0, "%s gp", grouped(n/uint64(GP)))
	silver, copper := n%uint64(GP)/uint64(SP), n%uint64(SP)
	parts.when(silver > 0, "%d sp", silver)
	parts.when(copper > 0, "%d cp", copper)
	return sign + strings.Join(parts, " ")
}

func grouped(n uint64) string {
	s := strconv.FormatUint(n, 10)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// MarshalText writes the sum as [Money.String] does. It refuses a negative sum,
// which could not be read back.
func (m Money) MarshalText() ([]byte, error) {
	if m < 0 {
		return nil, refusal.Refuse(refusal.Invalid("money", "negative", "a sum of money cannot be negative"))
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads the sum as [ParseMoney] does.
func (m *Money) UnmarshalText(text []byte) error {
	sum, err := ParseMoney(string(text))
	if err == nil {
		*m = sum
	}
	return err
}

// scale returns n*times/per, rounded down or up, and whether it fits.
func scale(n, times, per int64, up bool) (int64, bool) {
	x := big.NewInt(n)
	x.Mul(x, big.NewInt(times))
	if up {
		x.Add(x, big.NewInt(per-1))
	}
	x.Quo(x, big.NewInt(per))
	return x.Int64(), x.IsInt64()
}
