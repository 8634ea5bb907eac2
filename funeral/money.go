package funeral

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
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
// sp and cp, or their metals, or g, s and c.
//
// It refuses with [ErrAmbiguous] what two readers could take differently: a
// number other than 0 with no coin, a coin named twice, "1,25 gp", and
// "1.250 gp", which is 1,250 gp in much of the world. It also refuses a negative
// sum, a fraction of a copper piece, a sum too large for Money, and text of more
// than 256 bytes.
func ParseMoney(text string) (Money, error) {
	if len(text) > maxMoneyText {
		return 0, faults{{Key: ErrOverflow, Field: "money", hint: "the text is over 256 bytes"}}.err()
	}
	sum, fault := parseSum(strings.ToLower(tidy(text)))
	if fault.Key != "" {
		fault.Field, fault.Name = "money", tidy(text)
		return 0, faults{fault}.err()
	}
	return sum, nil
}

func parseSum(s string) (Money, Reason) {
	switch {
	case s == "":
		return 0, Reason{Key: ErrMissing}
	case s == "0":
		return 0, Reason{}
	case strings.IndexAny(s, "-\u2212") == 0:
		return 0, Reason{Key: ErrNegative}
	}
	sum, seen := new(big.Rat), map[Money]bool{}
	for s != "" {
		m := term.FindStringSubmatch(s)
		if m == nil {
			return 0, Reason{Key: ErrSyntax}
		}
		s = s[len(m[0]):]
		number, coin := m[1], coins[m[2]]
		switch {
		case m[2] == "":
			return 0, Reason{Key: ErrAmbiguous, hint: "give each number a coin, as in 46 gp"}
		case coin == 0:
			return 0, Reason{Key: ErrUnknown, hint: "the coins are pp, gp, ep, sp and cp"}
		case s == "" && m[3] != "":
			return 0, Reason{Key: ErrSyntax}
		case seen[coin]:
			return 0, Reason{Key: ErrAmbiguous, hint: "it names one coin twice"}
		case m[3] == "" && strings.HasPrefix(s, ".") && !strings.HasSuffix(m[0], " "):
			return 0, Reason{Key: ErrAmbiguous, hint: "put a space between the coins"}
		case !plainNumber.MatchString(number), pointAsGroups.MatchString(number):
			return 0, Reason{Key: ErrAmbiguous, hint: "write thousands as 1250 or 1,250, and a fraction as 1.25"}
		}
		seen[coin] = true
		n, _ := new(big.Rat).SetString(strings.ReplaceAll(number, ",", ""))
		if !n.Mul(n, big.NewRat(int64(coin), 1)).IsInt() {
			return 0, Reason{Key: ErrFraction}
		}
		sum.Add(sum, n)
	}
	if !sum.Num().IsInt64() {
		return 0, Reason{Key: ErrOverflow}
	}
	return Money(sum.Num().Int64()), Reason{}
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
		return nil, faults{{Key: ErrNegative, Field: "money", Name: m.String()}}.err()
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
