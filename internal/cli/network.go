package cli

import (
	"context"
	"fmt"
	"net"
	"net/netip"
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

// urlAt returns the URL of a listener, with the given host if it listens on all.
func urlAt(listener net.Listener, host func() netip.Addr) string {
	address := addressOf(listener)
	if address.Addr().IsUnspecified() {
		address = netip.AddrPortFrom(host(), address.Port())
	}
	return "http://" + address.String()
}

// reachableURL returns the URL of a listener for others.
func reachableURL(listener net.Listener) string { return urlAt(listener, networkAddress) }

func loopback() netip.Addr { return netip.AddrFrom4([4]byte{127, 0, 0, 1}) }

// networkAddress returns this machine's address on the local network, or loopback if it has
// none. Of several, it prefers the range that homes use to those of VPNs and containers.
func networkAddress() netip.Addr {
	best, bestRank := loopback(), 0
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			ip := prefix.Addr()
			if i.Flags&net.FlagRunning == 0 || !ip.Is4() || !ip.IsGlobalUnicast() {
				continue
			}
			rank := 1
			if ip.IsPrivate() && i.Flags&net.FlagPointToPoint == 0 {
				rank = map[byte]int{172: 2, 10: 3, 192: 4}[ip.As4()[0]]
			}
			if rank > bestRank {
				best, bestRank = ip, rank
			}
		}
	}
	return best
}
