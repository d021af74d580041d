package relay

import (
	"crypto/ed25519"
	"encoding/json"
	"fmt"
)

const tableFormat = 1

// A storedTable is a [Table] as a device keeps it. Whoever has it has the seat.
type storedTable struct {
	Format     int    `json:"format"`
	Invitation string `json:"invitation"`
	Seed       []byte `json:"seed,omitempty"`
	Log        log    `json:"log,omitzero"`
	Relayed    extent `json:"relayed"`
	Told       []int  `json:"told,omitempty"`
}

// Encode returns the table as JSON, for a device to keep.
func (t Table) Encode() []byte {
	stored := storedTable{
		Format:     tableFormat,
		Invitation: t.Invitation.String(),
		Log:        t.history.log,
		Relayed:    t.relayed,
		Told:       t.told,
	}
	if t.key != nil {
		stored.Seed = t.key.Seed()
	}
	data, _ := json.Marshal(stored) // nothing in it can fail
	return data
}

// Decode reads what [Table.Encode] writes.
func Decode(data []byte) (Table, error) {
	t, err := decode(data)
	if err != nil {
		return Table{}, fmt.Errorf("the kept seat in this game cannot be read: %w", err)
	}
	return t, nil
}

func decode(data []byte) (Table, error) {
	var stored storedTable
	if err := json.Unmarshal(data, &stored); err != nil {
		return Table{}, err
	}
	if stored.Format != tableFormat {
		return Table{}, fmt.Errorf("it has format %d, and this program reads %d", stored.Format, tableFormat)
	}
	i, err := ParseInvitation(stored.Invitation)
	if err != nil {
		return Table{}, err
	}
	t := Table{Invitation: i, relayed: stored.Relayed, told: stored.Told}
	if len(stored.Seed) == ed25519.SeedSize {
		t.key = ed25519.NewKeyFromSeed(stored.Seed)
	}
	if !stored.Log.empty() {
		t.history, err = replay(i, stored.Log)
	}
	return t, err
}
