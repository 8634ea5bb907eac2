package main

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A pen tells a line apart by colour (Okabe and Ito's, which suit the colour-blind),
// by dashes and by its marks. Later pens are thinner, so that lines which coincide all show.
type pen struct {
	colour, dashes string
	width          float64
	mark           string // a path about the origin
}

var pens = []pen{
	{"#56b4e9", "none", 4.5, "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"},
	{"#d55e00", "7 4", 2.5, "M0-5l5 5-5 5-5-5z"},
	{"#009e73", "none", 2.5, "M-3.5-3.5h7v7h-7z"},
	{"#cc79a7", "2 3", 2.5, "M0-5l5 8.5h-10z"},
	{"#e69f00", "10 3 2 3", 2, "M0 5l5-8.5h-10z"},
	{"#0072b2", "4 3", 2, "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"},
	{"#888888", "none", 1.5, "M-1-5h2v4h4v2h-4v4h-2v-4h-4v-2h4z"},
	{"#8c6d31", "1 3", 2, "M-4-4h8l-8 8h8z"},
}

// The chart has its own background, so it reads on any page; it turns dark where the reader's theme is.
const style = `<style>
text{font:13px system-ui,"Segoe UI",Helvetica,Arial,sans-serif;fill:#1f2328}
.title{font-size:15px;font-weight:600}.note{fill:#59636e}.page{fill:#fff}.grid{stroke:#d1d9e0}
@media (prefers-color-scheme:dark){text{fill:#f0f6fc}.note{fill:#9198a1}.page{fill:#0d1117}.grid{stroke:#3d444d}}
</style>
`

// The layout, in pixels: names, a panel, the shared scale, a panel, names.
const (
	top, bottom, height = 52.0, 332.0, 416.0
	panelWidth          = 310.0
	scaleWidth          = 68.0
	leader              = 34.0 // from the end of a line to its name
	lineHeight          = 17.0
	letterWidth         = 7.6 // of a wide font, on average

	lastRound   = 20
	longestName = 32
)

// A panel is one of the two plots, with a line for each entry.
type panel struct {
	title, axis string
	left        float64
	lines       [][]float64
	side        float64 // where the names go: -1 for left, 1 for right
}

type canvas struct {
	bytes.Buffer
	names   []string
	ceiling float64 // the chance at the top of the scale
}

// chart draws survival by exhaustion level beside death by round.
func chart(s scene, entries []entry) []byte {
	var c canvas
	survival := panel{title: "Chance of surviving", axis: "exhaustion level before the drop", side: -1}
	death := panel{title: "Chance of being dead by each round", axis: fmt.Sprintf("rounds since the drop, at exhaustion %d", s.exhaustion), side: 1}
	var letters int
	for _, e := range entries {
		name := shorten(e.name, longestName)
		c.names, letters = append(c.names, name), max(letters, utf8.RuneCountInString(name))
		dead := make([]float64, lastRound+1)
		for round := range dead {
			dead[round] = e.odds.DeadBy(round)
		}
		survival.lines, death.lines = append(survival.lines, e.survival), append(death.lines, dead)
		c.ceiling = max(c.ceiling, slices.Max(e.survival), slices.Max(dead))
	}
	margin := 16 + letterWidth*float64(letters) + leader
	survival.left, death.left = margin, margin+panelWidth+scaleWidth
	width := death.left + panelWidth + margin

	fmt.Fprintf(&c, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" role="img">`+"\n", width, height)
	fmt.Fprintf(&c, "<title>Survival by exhaustion level, and death by round: %s</title>\n%s", escape(strings.Join(c.names, ", ")), style)
	c.WriteString(`<rect class="page" width="100%" height="100%" rx="6"/>` + "\n")
	const fifths = 5
	rows := min(int(c.ceiling*fifths)+1, fifths)
	c.ceiling = float64(rows) / fifths
	for row := range rows + 1 {
		y := c.y(float64(row) / fifths)
		fmt.Fprintf(&c, `<path class="grid" d="M%.1f %.1fh%.0fm%.0f 0h%.0[3]f"/>`+"\n", margin, y, panelWidth, scaleWidth)
		c.text(width/2, y+4, "middle", "note", fmt.Sprintf("%d%%", 100*row/fifths))
	}
	c.panel(survival)
	c.panel(death)
	c.text(width/2, height-14, "middle", "note", shorten(s.String(), int(width/6.2)))
	c.WriteString("</svg>\n")
	return c.Bytes()
}

func (c *canvas) y(chance float64) float64 { return bottom - (bottom-top)*chance/c.ceiling }

func (c *canvas) panel(p panel) {
	last := len(slices.MaxFunc(p.lines, func(a, b []float64) int { return len(a) - len(b) })) - 1
	x := func(i int) float64 { return p.left + panelWidth*float64(i)/float64(last) }
	c.text(p.left+panelWidth/2, top-22, "middle", "title", p.title)
	c.text(p.left+panelWidth/2, bottom+43, "middle", "", p.axis)
	stride := (last + 11) / 12 // no more than a dozen ticks or marks
	for i := 0; i <= last; i += stride {
		c.text(x(i), bottom+23, "middle", "note", fmt.Sprint(i))
	}

	ends := make([]float64, len(p.lines))
	for n, line := range p.lines {
		pen := pens[n]
		var points []string
		for i, chance := range line {
			points = append(points, fmt.Sprintf("%.1f,%.1f", x(i), c.y(chance)))
		}
		fmt.Fprintf(c, `<polyline points="%s" fill="none" stroke="%s" stroke-width="%g" stroke-dasharray="%s" stroke-linejoin="round"/>`+"\n",
			strings.Join(points, " "), pen.colour, pen.width, pen.dashes)
		for i := 0; i < len(line); i += stride {
			c.mark(pen, x(i), c.y(line[i]))
		}
		if ends[n] = c.y(line[0]); p.side > 0 {
			ends[n] = c.y(line[len(line)-1])
		}
	}

	edge := p.left + panelWidth*(1+p.side)/2
	anchor := map[float64]string{-1: "end", 1: "start"}[p.side]
	for n, y := range spread(ends) {
		fmt.Fprintf(c, `<path d="M%.1f %.1fL%.1f %.1f" stroke="%s"/>`+"\n", edge+p.side*7, ends[n], edge+p.side*(leader-10), y, pens[n].colour)
		c.mark(pens[n], edge+p.side*(leader-10), y)
		c.text(edge+p.side*leader, y+4, anchor, "", c.names[n])
	}
}

// spread moves heights apart until a line of text fits at each, within the panel.
func spread(heights []float64) []float64 {
	order := make([]int, len(heights))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(int(heights[a]+.5), int(heights[b]+.5)) })
	// One pass pushes them down and one up; halfway between keeps a cluster centred.
	down, up := slices.Clone(heights), slices.Clone(heights)
	for i := 1; i < len(order); i++ {
		j := len(order) - 1 - i
		down[order[i]] = max(down[order[i]], down[order[i-1]]+lineHeight)
		up[order[j]] = min(up[order[j]], up[order[j+1]]-lineHeight)
	}
	for rank, i := range order {
		down[i] = min(max((down[i]+up[i])/2, top+lineHeight*float64(rank)), bottom-lineHeight*float64(len(order)-1-rank))
	}
	return down
}

func (c *canvas) mark(p pen, x, y float64) {
	fmt.Fprintf(c, `<path transform="translate(%.1f %.1f)" d="%s" fill="%s"/>`+"\n", x, y, p.mark, p.colour)
}

func (c *canvas) text(x, y float64, anchor, class, text string) {
	fmt.Fprintf(c, `<text x="%.1f" y="%.1f" text-anchor="%s" class="%s">%s</text>`+"\n", x, y, anchor, class, escape(text))
}

func escape(text string) string {
	var b strings.Builder
	xml.EscapeText(&b, []byte(text)) // a Builder does not fail
	return b.String()
}

func shorten(text string, letters int) string {
	if utf8.RuneCountInString(text) <= letters {
		return text
	}
	return fmt.Sprintf("%.*s…", letters-1, text)
}
