package dev.labarcade.system.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.labarcade.system.Settings;
import jakarta.servlet.FilterChain;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class LimitsTest {

    private static Limits limits(boolean enabled) {
        return new Limits(new Settings("", "", "", enabled, 1));
    }

    @Test
    void workIsChargedAfterwardsAndItsDebtHoldsOffOnlyThatKey() {
        WorkGate gate = limits(true).gate("transcripts", 100);
        try (WorkGate.Meter meter = gate.enter("heavy")) {
            meter.countCharacters(22_000_000);
        }
        assertThatThrownBy(() -> gate.enter("heavy")).hasMessageStartingWith("Too many transcripts");
        gate.enter("light").close();
    }

    @Test
    void beyondAFewAtATimeARequestWaitsForItsTurn() {
        WorkGate gate = limits(true).gate("replays", 100);
        List<WorkGate.Meter> busy =
                Stream.generate(() -> gate.enter("key")).limit(4).toList();
        Thread fifth = new Thread(() -> gate.enter("key").close());
        fifth.start();
        await().until(() -> fifth.getState() == Thread.State.TIMED_WAITING);

        busy.get(0).close();

        await().until(() -> !fifth.isAlive());
    }

    @Test
    void aRequestThatFindsNoRoomToWaitIsRefused() {
        WorkGate gate = new WorkGate(true, limits(true).budget("replays", 100, 100), new Semaphore(0));
        List<WorkGate.Meter> busy =
                Stream.generate(() -> gate.enter("key")).limit(4).toList();
        assertThatThrownBy(() -> gate.enter("key")).hasMessage("Too many replays. Try again in 1 second.");
        busy.forEach(WorkGate.Meter::close);
    }

    @Test
    void switchedOffNothingIsRefused() {
        Budget budget = limits(false).budget("things", 1, 1);
        assertThatNoException().isThrownBy(() -> budget.take("key", 1_000));
    }

    @Test
    void largeBodiesThatStallLeaveRoomForSmallOnesAndForOtherAddresses() throws Exception {
        LargeBodies filter = new LargeBodies(limits(true));
        List<Object> served = new ArrayList<>();
        FilterChain serve = (request, response) -> served.add(request.getRemoteAddr());
        FilterChain whileStalled = (request, response) -> {
            assertThatThrownBy(() -> filter.doFilter(upload("school", 20_000), response, serve))
                    .hasMessageStartingWith("Too many large requests");
            filter.doFilter(upload("school", 100), response, serve);
            filter.doFilter(upload("home", 20_000), response, serve);
        };
        for (int i = 0; i < 32; i++) {
            FilterChain inner = whileStalled;
            whileStalled = (request, response) -> filter.doFilter(upload("school", 20_000), response, inner);
        }

        whileStalled.doFilter(upload("school", 0), new MockHttpServletResponse());
        filter.doFilter(upload("school", 20_000), new MockHttpServletResponse(), serve);

        assertThat(served).containsExactly("school", "home", "school");
    }

    private static MockHttpServletRequest upload(String address, int bytes) {
        MockHttpServletRequest request = new MockHttpServletRequest("POST", "/check/birds");
        request.setRemoteAddr(address);
        request.setContent(new byte[bytes]);
        return request;
    }
}
