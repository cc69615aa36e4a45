package names

import "fmt"

func check(r Range, name string) error {
	switch _, err := misspelling(name, r.Length); {
	case err != nil:
		return fmt.Errorf("the name %w", err)
	case name <= r.After:
		return fmt.Errorf("%s does not come after %s", name, r.After)
	case name >= r.Before:
		return fmt.Errorf("%s does not come before %s", name, r.Before)
	}
	return nil
}
