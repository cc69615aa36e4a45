package encode

// Encodings choose how constraints become clauses. The zero value chooses for
// each constraint by its size.
type Encodings struct{}
