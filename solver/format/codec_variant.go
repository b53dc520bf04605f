package format

import "shudu/solver/format/variant"

func decodeVariantLine(line rawLine) (record, bool) {
	return newVariantRecord(variant.DecodeLine(string(line)))
}

func decodeVariantLines(lines rawLines) (record, bool) {
	decoded, lineCount, err := variant.DecodeText(lines.input.peekLineAt)
	*lines.lineCount = max(lineCount, 1)
	return newVariantRecord(decoded, err)
}

func decodeVariantObject(object container) (record, bool) {
	return newVariantRecord(variant.DecodeJSON(object.source))
}
