package server

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An outlet is an address of one of this machine's interfaces.
type outlet struct {
	address      netip.Addr
	name         string
	pointToPoint bool
}

// Addresses returns the IPv4 addresses that others could reach, the likeliest first.
func Addresses(ctx context.Context) []netip.Addr {
	var outlets []outlet
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			ip := prefix.Addr()
			if i.Flags&net.FlagRunning != 0 && ip.Is4() && ip.IsGlobalUnicast() {
				outlets = append(outlets, outlet{ip, i.Name, i.Flags&net.FlagPointToPoint != 0})
			}
		}
	}
	return rank(outlets, routed(ctx))
}

// routed returns our address on the default route. To connect a UDP socket only asks the routing
// table: nothing is sent, and the address is one that is kept for documentation.
func routed(ctx context.Context) netip.Addr {
	conn, err := new(net.Dialer).DialContext(ctx, "udp4", "192.0.2.1:9")
	if err != nil {
		return netip.Addr{}
	}
	defer conn.Close()
	local, _ := netip.ParseAddrPort(conn.LocalAddr().String())
	return local.Addr()
}

// virtual holds how the names of VPNs' interfaces and of containers' bridges begin.
var virtual = []string{
	"tun", "tap", "utun", "wg", "zt", "tailscale", "nordlynx", "ppp", "ipsec",
	"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni",
}

func (o outlet) isVirtual() bool {
	name := strings.ToLower(o.name)
	named := slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	return o.pointToPoint || named
}

// rank puts the default route first, unless a VPN has taken that; then the other real networks, and
// last the virtual ones.
func rank(outlets []outlet, routed netip.Addr) (addresses []netip.Addr) {
	score := func(o outlet) int {
		switch {
		case o.isVirtual():
			return 0
		case o.address == routed:
			return 3
		case o.address.IsPrivate():
			return 2
		}
		return 1
	}
	slices.SortStableFunc(outlets, func(a, b outlet) int { return score(b) - score(a) })
	for _, o := range outlets {
		addresses = append(addresses, o.address)
	}
	return addresses
}
