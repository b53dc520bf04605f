package setter

import (
	"strconv"

	"shudu/app/feature"
	"shudu/app/store"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// Dialog is the Rules dialog. It lists the puzzle's rules, and in Setup it offers the tools.
type Dialog struct{}

// A DialogView is the body of Dialog.
type DialogView struct {
	feature.BaseDialogBody
	Heading   string // the title and the author
	RuleText  string // the setter's own words
	Sentences []string
	Buttons   []feature.Button

	// The rest is set only in Setup.
	Size     feature.Choice
	Tools    []feature.ButtonGroup
	Switches feature.ButtonGroup
	Fields   []feature.TextField
}

type (
	setSize struct {
		feature.BaseEvent
		size int
	}
	toggleGlobalRule struct {
		feature.BaseEvent
		kind grid.ConstraintKind
	}
)

// The names of the text fields.
const (
	titleField    = "title"
	authorField   = "author"
	ruleTextField = "rule-text"
)

// Update implements feature.Dialog.
func (Dialog) Update(ctx feature.Context, input feature.Event) []feature.Command {
	if ctx.Mode != feature.Setup {
		return nil
	}
	switch e := input.(type) {
	case setSize:
		if e.size != ctx.Game.Rules.Size() {
			resizeGrid(&ctx, e.size)
		}
	case toggleGlobalRule:
		rules, err := withGlobalRuleToggled(ctx.Game.Rules, e.kind)
		setRules(&ctx, rules, err)
	case feature.TypeText:
		description := ctx.Game.Description
		fields := map[string]*string{titleField: &description.Title, authorField: &description.Author, ruleTextField: &description.RuleText}
		if field := fields[e.Name]; field != nil {
			*field = e.Text
			ctx.Emit(feature.SetDescription{Description: description})
		}
	}
	return ctx.Commands()
}

// resizeGrid empties the board. If that removes anything, it closes the dialog and says how to restore it.
func resizeGrid(ctx *feature.Context, size int) {
	hasContent := ctx.Game.Givens != grid.Grid{} || len(ctx.Game.Rules.Constraints()) > 0 || ctx.Game.Rules.IsJigsaw()
	rules, err := grid.NewRules(size, nil, nil)
	if setRules(ctx, rules, err) && hasContent {
		ctx.Emit(feature.CloseDialog{})
		ctx.Warn(Text{"A new size starts with an empty board. Undo brings your puzzle back.", "更改大小会清空盘面。点“撤销”可恢复原来的题目。"})
	}
}

func withGlobalRuleToggled(rules *grid.Rules, kind grid.ConstraintKind) (*grid.Rules, error) {
	var constraints []grid.Constraint
	for _, c := range rules.Constraints() {
		if c.Kind != kind {
			constraints = append(constraints, c)
		}
	}
	if !rules.Has(kind) {
		constraints = append(constraints, grid.Constraint{Kind: kind})
	}
	return rules.WithConstraints(constraints)
}

// View implements feature.Dialog.
func (Dialog) View(ctx feature.Context) feature.DialogView {
	description := ctx.Game.Description
	body := DialogView{Sentences: prose.RuleSentences(ctx.Lang(), ctx.Game.Rules)}
	if ctx.Mode == feature.Setup {
		body.addSetupControls(&ctx)
	} else {
		body.Heading, body.RuleText = feature.JoinParts(description.Title, description.Author), description.RuleText
		body.Buttons = []feature.Button{ctx.NewButton("edit-puzzle", Text{"Edit puzzle", "编辑题目"}, feature.EditPuzzle{})}
	}
	title := Text{"Rules", "规则"}
	if ctx.Mode == feature.Setup && ctx.Game.HasMissingRules() {
		title = Text{"Add the picture’s other rules", "补上图片中的其他规则"}
	}
	return feature.DialogView{Title: ctx.Format(title), Body: body}
}

func (v *DialogView) addSetupControls(ctx *feature.Context) {
	rules := ctx.Game.Rules
	v.Size = ctx.NewChoice("size", Text{"Grid size", "盘面大小"})
	for _, size := range []int{9, 6, 4} {
		v.Size = v.Size.WithOption(strconv.Itoa(size)+"×"+strconv.Itoa(size), setSize{size: size}, size == rules.Size())
	}
	v.Tools = []feature.ButtonGroup{
		{Heading: ctx.Format(Text{"Draw cages and regions", "画笼和区域"})},
		{Heading: ctx.Format(Text{"Draw lines", "画线"})},
		{Heading: ctx.Format(Text{"Add marks", "加标记"})},
		{Heading: ctx.Format(Text{"Add clues outside the grid", "加盘外提示"})},
	}
	groupIndexes := [...]int{
		grid.AreaShape: 0, grid.CloneShape: 0, grid.LineShape: 1, grid.ArrowShape: 1,
		grid.CellShape: 2, grid.EdgeShape: 2, grid.CornerShape: 2, grid.OutsideShape: 3, grid.OutsideDiagonalShape: 3,
	}
	v.Switches.Heading = ctx.Format(Text{"Rules for the whole grid", "全盘规则"})
	for _, kind := range grid.ConstraintKinds() {
		button := feature.Button{Name: "rule-" + kind.String(), Label: prose.KindName(ctx.Lang(), kind), Event: selectTool{kind: kind}}
		if kind.Shape() == grid.GlobalShape {
			_, err := withGlobalRuleToggled(rules, kind)
			button.Event = toggleGlobalRule{kind: kind}
			v.Switches.Buttons = append(v.Switches.Buttons, button.AsToggle(rules.Has(kind)).EnabledIf(err == nil))
			continue
		}
		group := &v.Tools[groupIndexes[kind.Shape()]]
		group.Buttons = append(group.Buttons, button)
		if kind == grid.Cage {
			group.Buttons = append(group.Buttons, ctx.NewButton("rule-regions", Text{"Jigsaw regions", "异形宫"}, selectTool{isRegions: true}))
		}
	}
	trueCandidates := feature.ToggleSwitch{Switch: store.ShowTrueCandidates}
	v.Buttons = []feature.Button{
		ctx.NewButton("true-candidates-switch", Text{"Show the digits that each cell has in some solution", "显示每格在某个解中可能的数字"}, trueCandidates).
			AsToggle(ctx.IsOn(store.ShowTrueCandidates)),
	}
	if description := ctx.Game.Description; rules != nil {
		v.Fields = []feature.TextField{
			{Name: titleField, Label: ctx.Format(Text{"Title", "标题"}), InitialText: description.Title},
			{Name: authorField, Label: ctx.Format(Text{"Author", "作者"}), InitialText: description.Author},
			{Name: ruleTextField, Label: ctx.Format(Text{"Your own text", "说明文字"}), InitialText: description.RuleText},
		}
	}
}
