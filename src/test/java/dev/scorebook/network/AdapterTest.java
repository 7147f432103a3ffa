package dev.scorebook.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdapterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wlan1     | Intel(R) Wi-Fi 6 AX201 160MHz                 | 192.168.0.23   | WIFI
            wlan0     | Realtek 8821CE Wireless LAN 802.11ac PCI-E    | 100.70.3.9     | WIFI
            eth2      | Realtek PCIe GbE Family Controller            | 10.1.20.7      | WIRED
            eth2      | Realtek PCIe GbE Family Controller            | 203.0.113.20   | PUBLIC
            wlan3     | Microsoft Wi-Fi Direct Virtual Adapter #2     | 192.168.137.1  | HOTSPOT
            eth9      | Hyper-V Virtual Ethernet Adapter              | 172.27.48.1    | VIRTUAL
            eth7      | Hyper-V Virtual Ethernet Adapter #2           | 192.168.0.23   | WIRED
            eth4      | VirtualBox Host-Only Ethernet Adapter         | 192.168.56.1   | VIRTUAL
            eth5      | VMware Virtual Ethernet Adapter for VMnet8    | 192.168.80.1   | VIRTUAL
            eth6      | TAP-Windows Adapter V9                        | 10.8.0.6       | VIRTUAL
            net4      | Tailscale Tunnel                              | 100.101.2.3    | VIRTUAL
            eth8      | PANGP Virtual Ethernet Adapter                | 10.200.1.44    | VIRTUAL
            wlp3s0    | wlp3s0                                        | 172.20.10.2    | WIFI
            en0       | en0                                           | 192.168.1.5    | WIRED
            docker0   | docker0                                       | 172.17.0.1     | VIRTUAL
            bridge100 | bridge100                                     | 192.168.64.1   | VIRTUAL
            """)
    void anAdapterIsKnownByItsNameAndAddress(String name, String label, String address, Adapter.Kind kind)
            throws UnknownHostException {
        assertThat(adapter(name, label, address).kind()).isEqualTo(kind);
    }

    @Test
    void aHotspotGoesBeforeWifiAndThatBeforeACable() throws UnknownHostException {
        assertThat(Stream.of(
                                adapter("eth4", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                                adapter("eth2", "A cable", "10.1.20.7"),
                                adapter("wlan1", "Wi-Fi", "192.168.0.23"),
                                adapter("wlan3", "Wi-Fi Direct Virtual Adapter", "192.168.137.1"))
                        .sorted(Adapter.LIKELIEST)
                        .map(Adapter::number))
                .containsExactly("192.168.137.1", "192.168.0.23", "10.1.20.7", "192.168.56.1");
    }

    @Test
    void aPickFollowsItsAdapterButNotOntoAPublicAddress() throws UnknownHostException {
        PhoneChoice cable = new PhoneChoice(true, 8080, "A cable", "10.1.20.7");
        Adapter elsewhere = adapter("eth2", "A cable", "192.168.5.5");
        assertThat(cable.pickedAmong(List.of(elsewhere))).hasValue(elsewhere);
        assertThat(cable.pickedAmong(List.of(adapter("eth2", "A cable", "203.0.113.20"))))
                .isEmpty();
    }

    private static Adapter adapter(String name, String label, String address) throws UnknownHostException {
        return Adapter.of(name, label, InetAddress.getByName(address));
    }
}
