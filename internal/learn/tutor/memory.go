package tutor

import "io/fs"

// A Memory is a [Diary] for one goroutine, whose caller keeps its text.
type Memory struct {
	Text  string // "" before the first Write
	Aside string // what was set aside
}

// Read implements [Diary].
func (m *Memory) Read() ([]byte, error) {
	if m.Text == "" {
		return nil, fs.ErrNotExist
	}
	return []byte(m.Text), nil
}

// Write implements [Diary].
func (m *Memory) Write(data []byte) error {
	m.Text = string(data)
	return nil
}

// Lock implements [Diary].
func (*Memory) Lock() (unlock func()) { return func() {} }

// SetAside implements [Diary].
func (m *Memory) SetAside() error {
	m.Aside = m.Text
	m.Text = ""
	return nil
}
