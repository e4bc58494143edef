package dev.labarcade.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpSessionEvent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpSession;

class SessionLimitTest {

    @Test
    void theOldestSessionMakesRoomForTheNewest() {
        SessionLimit limit = new SessionLimit(2);
        List<MockHttpSession> sessions =
                Stream.generate(MockHttpSession::new).limit(4).toList();
        sessions.forEach(session -> limit.sessionCreated(new HttpSessionEvent(session)));
        assertThat(sessions).extracting(MockHttpSession::isInvalid).containsExactly(true, true, false, false);
    }
}
