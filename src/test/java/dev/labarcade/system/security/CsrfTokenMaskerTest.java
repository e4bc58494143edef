package dev.labarcade.system.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.never;

import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mockito.MockedStatic;

class CsrfTokenMaskerTest extends WebTest {

    static Stream<String> misshapen() {
        return Stream.of(
                "A".repeat(58), "A".repeat(60), "A".repeat(4_000), "A".repeat(58) + "+=", "é".repeat(59) + "=");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("misshapen")
    void aTokenOfTheWrongAlphabetOrLengthIsRefusedWithoutBeingDecoded(String token) {
        Visitor player = visitor();
        String right = Visitor.form("_csrf", player.token(), "command", "n");

        try (MockedStatic<Base64> base64 = mockStatic(Base64.class, CALLS_REAL_METHODS)) {
            assertThat(player.postForm("/play/birds", true, Visitor.form("_csrf", token))
                            .status())
                    .isEqualTo(403);
            assertThat(player.send("POST", "/play/birds", Map.of("X-XSRF-TOKEN", token), new byte[0])
                            .status())
                    .isEqualTo(403);
            base64.verify(Base64::getUrlDecoder, never());

            assertThat(player.postForm("/play/birds", true, right).status()).isEqualTo(200);
            base64.verify(Base64::getUrlDecoder, atLeastOnce());
        }
    }
}
