"""Choosing an address and a port, and saying what to do when phones cannot get through."""

import re
import socket
import subprocess
import sys

import ifaddr
import pytest
from PySide6.QtNetwork import QNetworkInterface
from PySide6.QtWidgets import QComboBox

from gamehost.phones.addresses import Address, Network, addresses
from gamehost.phones.limits import LIMITS
from gamehost.phones.listener import CannotListen, listen
from gamehost.storage.transcript import whole_transcript
from gamehost.ui.doctor import check_network
from tests.support.command import COMMAND, environment, gamehost
from tests.support.games import new_log
from tests.support.phone import Phone, until
from tests.support.public_phone import go_public
from tests.support.widgets import choose, click, find, words

MACHINES = {
    "linux": (
        {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "br-1f": "192.168.49.1"},
        {"wlp3s0": "10.0.0.7"},
    ),
    "cable": ({"tailscale0": "100.101.1.2", "virbr0": "192.168.122.1"}, {"enp0s3": "10.1.1.9"}),
    "macos": (
        {"utun3": "192.168.200.2", "bridge100": "192.168.64.1", "en5": "169.254.3.3"},
        {"en0": "172.20.10.4"},
    ),
    "windows": (
        {
            "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
            "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
            "TAP-Windows Adapter V9": "10.9.0.6",
            "Microsoft Wi-Fi Direct Virtual Adapter": "169.254.8.8",
            "Realtek PCIe GbE Family Controller": "10.20.0.5",
        },
        {"Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.23"},
    ),
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_address_that_phones_can_reach_comes_first(interfaces, machine):
    others, best = MACHINES[machine]
    interfaces |= others | best
    found = addresses()
    assert {found[0].interface: found[0].ip} == best
    assert (len(found), found[-1].ip) == (len(interfaces), "127.0.0.1")


@pytest.mark.parametrize(
    "name",
    [
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
        "Microsoft Hosted Network Virtual Adapter",
        "Bluetooth Device (Personal Area Network)",
        "p2p-wlan0-0",
        "ap0",
        "awdl0",
    ],
)
def test_a_direct_link_comes_after_the_rooms_network_and_can_still_be_chosen(interfaces, name):
    interfaces |= {name: "192.168.137.1", "Realtek PCIe GbE Family Controller": "10.20.0.5"}
    interfaces.types[name] = QNetworkInterface.InterfaceType.Wifi
    assert [found.ip for found in addresses()] == ["10.20.0.5", "192.168.137.1", "127.0.0.1"]


@pytest.mark.parametrize("flags", ["CanBroadcast", "IsUp"], ids=["windows", "linux"])
def test_an_adapter_that_is_down_is_not_offered_though_it_has_an_address(interfaces, flags):
    interfaces |= {"wlan0": "192.168.1.23", "eth0": "10.20.0.5"}
    interfaces.flags["wlan0"] = QNetworkInterface.InterfaceFlag[flags]
    assert [found.ip for found in addresses()] == ["10.20.0.5", "127.0.0.1"]


def test_a_macs_wifi_is_told_from_its_cable(interfaces):
    interfaces |= {"en7": "192.168.5.2", "en0": "10.0.0.7"}
    interfaces.types["en0"] = QNetworkInterface.InterfaceType.Wifi
    assert str(addresses()[0]) == "10.0.0.7 (Wi-Fi, en0)"


def test_an_adapter_that_qt_does_not_list_is_still_offered(interfaces, monkeypatch):
    interfaces["eth0"] = "10.20.0.5"
    monkeypatch.setattr(QNetworkInterface, "allInterfaces", list)
    assert addresses()[0].ip == "10.20.0.5"


def test_the_real_system_lists_its_loopback(monkeypatch):
    monkeypatch.undo()
    (loopback,) = (found for found in addresses() if found.ip == "127.0.0.1")
    assert loopback.interface in [adapter.nice_name for adapter in ifaddr.get_adapters()]


def test_the_doctor_names_the_address_or_says_why_there_is_none(interfaces):
    interfaces["docker0"] = "172.17.0.1"
    assert "could not reach 172.17.0.1" in str(check_network().state)
    assert "hotspot" in str(check_network().cure)
    interfaces["ap0"] = "10.42.0.1"
    assert "only by joining it" in str(check_network().state)
    interfaces["wlan0"] = "192.168.1.23"
    assert str(check_network().state) == "Phones would join at 192.168.1.23 (Wi-Fi, wlan0)."
    assert "firewall" in str(check_network().cure)


def test_checking_the_room_names_the_address_that_is_in_use(interfaces, quiet_room):
    interfaces["wlan0"] = "192.168.1.23"
    room = go_public(quiet_room)
    room.window.go_to("room")
    assert f"Phones join at {room.hub.seats.invitation.address}, through" in words(room.window)
    assert "192.168" not in words(room.window) and room.secret_of_link not in words(room.window)
    room.turn_on()
    until(lambda: "could not reach 127.0.0.1" in words(room.window))
    assert "choose 192.168.1.23" in words(room.window)


def test_a_busy_port_moves_to_the_next():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with listen("127.0.0.1", port, LIMITS) as listener:
            assert port < listener.getsockname()[1] < port + LIMITS.ports
        with pytest.raises(CannotListen, match="is busy"):
            listen("127.0.0.1", port, type(LIMITS)(ports=1))


def test_the_host_can_change_the_address(interfaces, room):
    interfaces["lo2"] = "127.0.0.2"
    room.join("Ann")
    room.window.go_to("phones")
    choose(room.window, "Network", "127.0.0.2 (this computer only, lo2)")
    room.url = room.hub.seats.invitation.url
    assert room.url.startswith("http://127.0.0.2:")
    assert room.url.removeprefix("http://") in words(room.window)
    assert find(room.window, QComboBox, "Network").currentData() == "127.0.0.2"
    assert room.phone().connect().state["join"]
    assert room.player("Ann").asleep


def test_the_code_follows_the_computer_to_another_network(interfaces, quiet_room):
    quiet_room.window.session.phones.hub.turn_on(port=0)
    interfaces["lo"] = "127.0.0.3"
    quiet_room.clock.advance(3)
    quiet_room.url = quiet_room.hub.seats.invitation.url
    assert quiet_room.url.startswith("http://127.0.0.3:")
    assert quiet_room.phone().connect().state["join"]


def test_the_code_follows_the_computer_to_its_own_hotspot(interfaces, quiet_room, monkeypatch):
    quiet_room.window.session.phones.hub.turn_on(port=0)
    hotspot = Address("127.0.0.3", "ap0", Network.DIRECT)
    monkeypatch.setattr("gamehost.phones.hub.addresses", lambda: [hotspot, *addresses()])
    quiet_room.clock.advance(3)
    assert quiet_room.hub.seats.invitation.url.startswith("http://127.0.0.3:")


def test_after_half_a_minute_with_no_phone_the_stage_explains(room):
    room.window.session.play(new_log("spicey"), paused=True)
    room.clock.advance(29)
    assert "Scan to play" in room.text()
    room.clock.advance(1)
    for cure in ("firewall", "Guest and hotel Wi-Fi", "hotspot"):
        assert cure in room.text()
    room.window.go_to("phones")
    assert "firewall" in words(room.window)
    click(room.window, "Done")
    room.phone().connect()
    assert "firewall" not in room.text()


def test_the_code_is_within_reach_all_game(room):
    room.play("spicey", "Ann")
    address = room.url.removeprefix("http://")
    room.reach("countdown")
    assert address in room.text().replace("\n", "")
    room.key("0")
    assert address in room.text().split("\n")
    assert room.view.paused
    room.key("Space")
    assert "Scan to play" not in room.text()
    assert (room.view.step, room.view.paused) == ("countdown", False)


def test_aiohttp_is_not_loaded_until_phones_are_turned_on():
    program = (
        "import sys; from gamehost.app.qt_start import start_qt; start_qt('optional');"
        "from gamehost.app.main import open_window; from tests.support.games import new_log;"
        "w = open_window(); w.set_up('spicey'); w.session.play(new_log('spicey'));"
        "w.go_to('phones');"
        "print('aiohttp' in sys.modules); w.session.phones.hub.turn_on('127.0.0.1', 0);"
        "print('aiohttp' in sys.modules); w.close()"
    )
    run = subprocess.run(
        [sys.executable, "-c", program],
        capture_output=True,
        text=True,
        env=environment(),
        timeout=120,
    )
    assert run.stdout.split() == ["False", "True"], run.stderr


@pytest.fixture
def transcript(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_text(whole_transcript(new_log("spicey")), encoding="utf-8")
    return path


def test_the_command_prints_the_address_to_join_at(qapp, transcript):
    command = [*COMMAND, "open", transcript, "--phones", "--bind", "127.0.0.1", "--port", "0"]
    env = environment(QT_QPA_PLATFORM="offscreen")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as app:
        try:
            phone = Phone(re.search(r"http://\S+", app.stdout.readline())[0]).connect()
            assert phone.join("Ann") == ""
            assert until(lambda: phone.hand)[0].startswith("response ")
            phone.close()
        finally:
            app.kill()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--phones", "--bind", "kitchen"], "such as 192.168.1.20"),
        (["--phones", "--port", "70000"], "from 0 to 65535"),
        (["--port", "9000"], "go with --phones"),
    ],
)
def test_bad_flags_get_one_plain_message(transcript, flags, message):
    run = gamehost("open", transcript, *flags)
    assert run.returncode == 2
    assert message in run.stderr
    assert len(run.stderr.splitlines()) == 1
