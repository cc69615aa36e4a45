package hotkeys

import "fmt"

func check(in Instance, keys Keys) error {
	if len(keys) != len(in.Captions) {
		return fmt.Errorf("the answer covers %d captions, not %d", len(keys), len(in.Captions))
	}
	var owner [1 + letters]int // the number of a caption, from 1
	for i, key := range keys {
		switch {
		case key == 0:
		case position(in.Captions[i], key) == 0:
			return fmt.Errorf("caption %d has no letter %q", i+1, key)
		case owner[number(key)] > 0:
			return fmt.Errorf("captions %d and %d both have the key %c", owner[number(key)], i+1, key)
		default:
			owner[number(key)] = i + 1
		}
	}
	return nil
}

// cost returns how many captions have no key, and the sum of the keys' positions.
func cost(in Instance, keys Keys) []int {
	keyless, positions := 0, 0
	for i, key := range keys {
		if key == 0 {
			keyless++
		}
		positions += position(in.Captions[i], key)
	}
	return []int{keyless, positions}
}
