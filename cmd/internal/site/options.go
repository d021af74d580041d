package site

import (
	"github.com/spf13/pflag"

	"tictactoe.example/ttt.git/internal/online/relay"
)

// Options say how a site invites a friend.
type Options struct {
	Relay   string
	Address string // where the site is published; "" for wherever it is opened
}

// ParseFlags reads the options from the command line, and returns the other arguments. It exits on a bad flag.
func ParseFlags() (options Options, args []string) {
	address := func(into *string) func(string) error {
		return func(value string) (err error) {
			*into, err = relay.ParseAddress(value)
			return err
		}
	}
	options.Relay = relay.Public
	const relayUsage = "the `URL` of the ntfy server for games by link (default " + relay.Public + ")"
	pflag.Func("relay", relayUsage, address(&options.Relay))
	pflag.Func("site", "the `URL` at which the site is published, for invitations", address(&options.Address))
	pflag.Parse()
	return options, pflag.Args()
}
