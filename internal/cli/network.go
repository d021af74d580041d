package cli

import (
	"context"
	"fmt"
	"net"
	"net/netip"

	"tictactoe.example/ttt.git/internal/online/server"
)

const defaultPort = "3333"

func listen(ctx context.Context, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, usageError{fmt.Errorf("--addr takes HOST:PORT, such as :8080 or 127.0.0.1:0, not %q", address)}
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", address)
}

func addressOf(listener net.Listener) netip.AddrPort {
	address, _ := netip.ParseAddrPort(listener.Addr().String())
	return address
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// ownURL returns the URL of a listener for this machine.
func ownURL(listener net.Listener) string {
	address := addressOf(listener)
	if address.Addr().IsUnspecified() {
		address = netip.AddrPortFrom(loopback, address.Port())
	}
	return "http://" + address.String()
}

// reachableURLs returns the URLs of a listener for others, the likeliest first. There is at least
// one, which may reach this machine only.
func reachableURLs(ctx context.Context, listener net.Listener) (urls []string) {
	if address := addressOf(listener); address.Addr().IsUnspecified() {
		for _, host := range server.Addresses(ctx) {
			urls = append(urls, "http://"+netip.AddrPortFrom(host, address.Port()).String())
		}
	}
	if urls == nil {
		return []string{ownURL(listener)}
	}
	return urls
}
