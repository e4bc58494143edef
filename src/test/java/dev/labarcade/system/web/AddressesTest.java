package dev.labarcade.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.web.MockHttpServletRequest;

class AddressesTest {

    @ParameterizedTest
    @CsvSource({
        "http://localhost:8080, true", "http://127.0.0.1/games, true", "http://[::1]:8080, true",
                "https://app.localhost, true",
        "http://0.0.0.0:8080, true", "http://192.168.1.20:8080, false", "https://localhost.example.org, false",
                "http://[fe80::1], false"
    })
    void aLoopbackAddressIsKnownAsSuch(String address, boolean loopback) {
        assertThat(new SiteAddress(address).isLoopback()).isEqualTo(loopback);
    }

    @Test
    void oneIpv6NetworkCountsAsOneAddress() {
        assertThat(keyOf("2001:db8:0:1::5"))
                .isEqualTo(keyOf("2001:db8:0:1:a:b:c:d"))
                .isNotEqualTo(keyOf("2001:db8:0:2::5"));
    }

    private static String keyOf(String address) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setRemoteAddr(address);
        return HttpUtils.clientAddressOf(request);
    }
}
