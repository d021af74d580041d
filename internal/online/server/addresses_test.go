package server

import (
	"net/netip"
	"testing"
)

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	at := netip.MustParseAddr
	bridge, vpn := outlet{at("192.168.49.1"), "br-1f2e", false}, outlet{at("10.8.0.2"), "corp0", true}
	wire, wifi := outlet{at("192.168.7.2"), "eth0", false}, outlet{at("10.0.0.5"), "wlan0", false}
	for routed, want := range map[outlet]outlet{wifi: wifi, wire: wire, vpn: wire, {}: wire} {
		got := rank([]outlet{bridge, vpn, wire, wifi}, routed.address)
		if len(got) != 4 || got[0] != want.address {
			t.Errorf("with the default route on %s: %v", routed.name, got)
		}
	}
}
