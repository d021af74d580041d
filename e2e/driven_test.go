package e2e

import (
	"errors"
	"fmt"
	"testing"
	"time"
)

// A driver carries WebDriver's commands to a browser.
type driver interface {
	visit(url string) error
	run(script string) (any, error)
	act(actions []any) error
}

// A driven is a browser other than Chromium.
type driven struct {
	t      *testing.T
	driver driver
	tapped time.Time
}

func (d *driven) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *driven) visit(url string) {
	d.t.Helper()
	d.must(d.driver.visit(url))
}

func (d *driven) holds(expression string) {
	d.t.Helper()
	eventually(d.t, func() error {
		ok, err := d.driver.run("return Boolean(" + expression + ")")
		if ok == true {
			return nil
		}
		page, _ := d.driver.run("return document.body.innerText")
		return errors.Join(err, fmt.Errorf("not %s, on the page:\n%s", expression, page))
	})
}

func (d *driven) isTrue(expression string) bool {
	ok, _ := d.driver.run("return Boolean(" + expression + ")")
	return ok == true
}

func (d *driven) click(selector string) {
	d.t.Helper()
	d.holds(fmt.Sprintf(takesTaps, selector))
	time.Sleep(time.Until(d.tapped.Add(doubleTapTime)))
	found, err := d.driver.run("return " + fmt.Sprintf(middleOf, selector) + ".map(Math.round)")
	d.must(err)
	middle, _ := found.([]any)
	d.must(d.driver.act([]any{map[string]any{"type": "pointer", "id": "mouse", "actions": []map[string]any{
		{"type": "pointerMove", "x": middle[0], "y": middle[1]},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}))
	d.tapped = time.Now()
}
