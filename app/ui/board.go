package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/editor"
	"shudu/app/game"
	el "shudu/app/ui/element"
	"shudu/solver/drawing"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// Board is the grid of cells, between the rules' layer and the overlay.
type Board struct {
	app.Compo
	send el.Sender
	Lang prose.Lang
	View editor.BoardView

	IsDrawing       bool // the pointer's input goes to the setter
	NeedsCellCentre bool // see setter.View

	layerRules *grid.Rules // the rules that rulesLayer was drawn for
	rulesLayer string
}

// OnMount starts tracking the pointer.
func (b *Board) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	(&pointer{board: b}).addListeners(b.JSValue().Call("querySelector", ".grid"))
}

// Render renders the cells and the layers around them.
func (b *Board) Render() app.UI {
	v := &b.View
	layout := drawing.NewLayout(v.Rules)
	if b.rulesLayer == "" || b.layerRules != v.Rules {
		b.layerRules, b.rulesLayer = v.Rules, drawing.RulesLayer(v.Rules)
	}
	rows := make([]app.UI, layout.Size)
	for row := range rows {
		cells := make([]app.UI, layout.Size)
		for column := range cells {
			cell := grid.CellAt(row, column)
			cells[column] = &Cell{Lang: b.Lang, Index: cell, View: v.Cells[cell], Constraints: b.describeConstraints(cell)}
		}
		rows[row] = el.Div("row", cells...).Attr("role", "row")
	}
	backdrop, resume := el.Placeholder(), el.Placeholder()
	if v.BackdropURL != "" {
		backdrop = el.New("img", "backdrop").Attr("src", v.BackdropURL).Attr("role", "presentation")
	}
	if v.IsPaused {
		resume = el.Div("paused", b.send.TextButton("resume", "primary", Text{"Resume", "继续"}.In(b.Lang), editor.SetPaused{}))
	}
	class := el.Classes("board", el.If(v.IsFinished, "finished"), el.If(v.HidesCursor, "narrating"), el.If(v.IsDraggable || b.IsDrawing, "draggable"))
	return el.Div("board-area", el.Div(el.Classes("board-frame", layout.Classes()), el.Div(class,
		backdrop,
		app.Raw(b.rulesLayer),
		el.Div("grid", rows...).Attr("role", "grid").Attr("aria-multiselectable", true).Attr("aria-label", Text{"Sudoku board", "数独盘面"}.In(b.Lang)),
		app.Raw(drawCandidateColours(v, layout)),
		app.Raw(v.Overlay),
		app.Raw(fmt.Sprintf(`<svg class="draft" viewBox="0 0 %d %[1]d" aria-hidden="true">%s</svg>`, layout.Size, v.Draft)),
		resume,
	)))
}

// describeConstraints names the constraints of the cursor's cell, which is the one that a screen reader reads.
func (b *Board) describeConstraints(cell grid.Cell) string {
	if b.View.Rules == nil || !b.View.Cells[cell].HasCursor {
		return ""
	}
	return prose.DescribeCellConstraints(b.Lang, b.View.Rules, cell)
}

func drawCandidateColours(v *editor.BoardView, layout drawing.Layout) string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="colours" viewBox="0 0 %d %[1]d" aria-hidden="true">`, int(layout.Extent()))
	for i, candidates := range v.CandidateColours {
		for cell, digits := range candidates {
			for digit := range digits.All() {
				x, y, scale := layout.LocateCandidate(grid.Candidate{Cell: grid.Cell(cell), Digit: digit})
				fmt.Fprintf(&svg, `<g transform="translate(%.1f %.1f) scale(%.2f)">%s`, x, y, scale, drawColourShape(game.Colour(i+1)))
				if !v.Cells[cell].Candidates.Has(digit) {
					fmt.Fprintf(&svg, `<text>%d</text>`, digit)
				}
				svg.WriteString("</g>")
			}
		}
	}
	return svg.String() + "</svg>"
}

// drawColourShape returns a colour's shape, about nine units wide and centred on the origin.
func drawColourShape(colour game.Colour) string {
	outline := [...]string{
		"m-4.3 0a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0-8.6 0",
		"m-4-4h8v8h-8z",
		"m0-5.6l5.2 9.6h-10.4z",
		"m0-5.2l5 5.2l-5 5.2l-5-5.2z",
	}[colour-1]
	return fmt.Sprintf(`<path class="colour-%d" d="%s"/>`, colour, outline)
}
