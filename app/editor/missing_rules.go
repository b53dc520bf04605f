package editor

import (
	"shudu/app/feature"
	"shudu/app/game"
)

// A backdrop is the picture that a game was read from. It is not stored, so it lasts until a reload.
type backdrop struct {
	url      string
	gridSize int
}

func (e *Editor) setBackdrop(url string) {
	if e.backdrops == nil {
		e.backdrops = map[string]backdrop{}
	}
	e.backdrops[e.game.ID] = backdrop{url: url, gridSize: e.game.Rules.Size()}
}

// getBackdropURL returns the picture from which the user can trace the marks that were not read, or "".
func (e *Editor) getBackdropURL(ctx *feature.Context) string {
	picture := e.backdrops[e.game.ID]
	if ctx.Mode != feature.Setup || !e.game.HasMissingRules() || picture.gridSize != e.game.Rules.Size() {
		return ""
	}
	return picture.url
}

func (e *Editor) buildMissingRulesCard(ctx *feature.Context) feature.Card {
	text := Text{
		"This puzzle comes from a picture whose lines, arrows, dots and other marks were not read.",
		"这道题来自图片，其中的线条、箭头、圆点等标记未能识别。",
	}
	if e.getBackdropURL(ctx) != "" {
		text = Text{
			"Your picture shows faintly behind the board. Its lines, arrows, dots and other marks were not read.",
			"盘面的浅色背景是你的图片。其中的线条、箭头、圆点等标记未能识别。",
		}
	}
	return feature.Card{
		IsGuide: true, Text: ctx.Format(text),
		Buttons: []feature.Button{
			ctx.NewButton("add-rules", Text{"Add them", "补上规则"}, feature.OpenDialog{Kind: feature.RulesDialog}),
			ctx.NewButton("confirm-rules", Text{"No rule is missing", "确认规则已齐全"}, confirmRules{}),
		},
	}
}

// confirmRules states that the rules include every mark of the picture that the game came from.
type confirmRules struct{ event }

func (confirmRules) updateEditor(e *Editor, _ *feature.Context) {
	if e.game.HasMissingRules() {
		e.game.Origin = game.Pictured
	}
}
