package dev.labarcade.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpSessionEvent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpSession;

class SessionCapTest {

    @Test
    void theOldestSessionMakesRoomForTheNewest() {
        SessionCap cap = new SessionCap(2);
        List<MockHttpSession> sessions =
                Stream.generate(MockHttpSession::new).limit(4).toList();
        sessions.forEach(session -> cap.sessionCreated(new HttpSessionEvent(session)));
        assertThat(sessions).extracting(MockHttpSession::isInvalid).containsExactly(true, true, false, false);
    }
}
