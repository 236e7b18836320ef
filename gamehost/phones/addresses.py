"""This computer's addresses, the likeliest to reach a phone first. Nothing is sent to find them."""

import re
from dataclasses import dataclass
from enum import Enum
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from gamehost.base.text import Text

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


class Network(Enum):
    """What an interface is connected to, the likeliest to reach a phone first."""

    WIFI = Text("Wi-Fi")
    CABLE = Text("local network")
    VPN = Text("VPN")
    VIRTUAL = Text("virtual machines or containers")
    UNCONFIGURED = Text("no router")
    ALONE = Text("this computer only")


# Linux and macOS give an interface a short name; Windows describes its adapter.
_NAMES = {
    Network.VPN: r"^(tun|tap|utun|wg|ppp|ipsec|zt|cscotun|gpd|nordlynx)|vpn|tailscale|wireguard"
    r"|zerotier|anyconnect|wintun|tunnel|hamachi|pangp|fortinet|warp",
    Network.WIFI: r"^(wl|ap\d)|wi-?fi|wireless|wlan|802\.11",
    Network.VIRTUAL: r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|podman|bridge|vnic)"
    r"|virtual|vmware|hyper-v|wsl",
}
_SHARED_BY_VPNS = IPv4Network("100.64.0.0/10")
_HOMES = IPv4Network("192.168.0.0/16")


@dataclass(frozen=True)
class Address:
    """An IPv4 address of this computer."""

    ip: str
    interface: str
    kind: Network

    @property
    def promising(self) -> bool:
        return self.kind in (Network.WIFI, Network.CABLE)

    def __str__(self) -> str:
        return f"{self.ip} ({self.kind.value}, {self.interface})"


def _kind_of(ip: IPv4Address, interface: str) -> Network:
    if ip.is_loopback:
        return Network.ALONE
    if ip.is_link_local:
        return Network.UNCONFIGURED
    named = (kind for kind, pattern in _NAMES.items() if re.search(pattern, interface.lower()))
    return next(named, Network.VPN if ip in _SHARED_BY_VPNS else Network.CABLE)


def addresses() -> list[Address]:
    found = [
        Address(ip.ip, adapter.nice_name, _kind_of(IPv4Address(ip.ip), adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: nobody could type the other sort
    ]

    def rank(address: Address) -> tuple[int, bool, bool]:
        ip = IPv4Address(address.ip)
        return list(Network).index(address.kind), not ip.is_private, ip not in _HOMES

    return sorted(found, key=rank) or [Address(LOOPBACK, "loopback", Network.ALONE)]
