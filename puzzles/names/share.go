package names

import "github.com/cluesat/cluesat"

// pivotDepth returns how many first letters it takes to tell a thousand or so
// like-sized parts of the range apart, or Length if the range is too narrow.
func pivotDepth(r Range) int {
	const enough = 1000
	depth := 0
	for width := 0; width < enough && depth < r.Length; depth++ {
		width = alphabet*width + max(letterAt(r.Before, depth), 1) - max(letterAt(r.After, depth), 1)
	}
	return depth
}

// pivots are the last three of those letters.
func pivots(r Range) (list []cluesat.Pivot[string]) {
	depth := pivotDepth(r)
	for i := max(depth-3, 0); i < depth; i++ {
		list = append(list, cluesat.Pivot[string]{Name: letterName, Index: i, Of: func(name string) int { return letterAt(name, i) }})
	}
	return list
}

// inShare reports whether a name is in the share, given the range's pivots.
func inShare(share cluesat.Share, deciding []cluesat.Pivot[string], name string) bool {
	return share.HasFunc(len(deciding), func(i int) int { return deciding[i].Of(name) })
}
