package quiz

import (
	"fmt"
	"strconv"
)

func appendSheet(text []byte, sheet Sheet, questions int) []byte {
	for q := range questions {
		text = append(text, "-+"[sheet>>q&1])
	}
	return text
}

func spell(in Instance) string {
	text := fmt.Appendln(nil, len(in.Pupils), in.Questions)
	for _, p := range in.Pupils {
		text = append(appendSheet(text, p.Sheet, in.Questions), '\n')
		text = append(strconv.AppendInt(text, int64(p.Score), 10), '\n')
	}
	return string(text)
}

func format(in Instance, key Sheet) string {
	return string(appendSheet(make([]byte, 0, maxQuestions), key, in.Questions))
}

// quote names a pupil, with the sheet and the score.
func quote(in Instance, pupil int) string {
	p := in.Pupils[pupil]
	return "pupil " + strconv.Itoa(pupil+1) + ": " + format(in, p.Sheet) + " " + strconv.Itoa(p.Score)
}

func fact(_ Instance, _ string, question, yes int) string {
	return fmt.Sprintf("question %d is %c", question+1, "-+"[yes])
}
