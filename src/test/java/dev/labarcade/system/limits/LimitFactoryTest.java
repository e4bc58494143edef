package dev.labarcade.system.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.Settings;
import dev.labarcade.system.errors.ErrorHandler;
import dev.labarcade.system.errors.RequestBodyFilter;
import jakarta.servlet.FilterChain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class LimitFactoryTest {

    private static LimitFactory limits(boolean enabled) {
        return new LimitFactory(new Settings("", "", "", enabled, 1));
    }

    @Test
    void aSpentBudgetHoldsOffOnlyThatClient() {
        RateLimit budget = limits(true).rateLimit("transcripts", 100, 1);
        budget.take("heavy", 100);

        assertThatThrownBy(() -> budget.take("heavy", 50)).hasMessageStartingWith("Too many transcripts");
        budget.take("light", 50);
    }

    @Test
    void workWaitsForItsTurnAndIsRefusedPastItsShareOrTheCapacity() {
        ConcurrencyLimit limit = new ConcurrencyLimit("replays", 1, 2, 1);
        List<String> done = new ArrayList<>();
        Thread second = new Thread(() -> limit.run("home", () -> done.add("second")));

        limit.run("school", () -> {
            assertThatThrownBy(() -> limit.run("school", () -> {}))
                    .hasMessageStartingWith("Too many replays are under way");
            second.start();
            await().until(() -> second.getState() == Thread.State.WAITING);
            assertThatThrownBy(() -> limit.run("library", () -> {})).isInstanceOf(RequestRefusedException.class);
            done.add("first");
        });
        await().until(() -> !second.isAlive());
        limit.run("library", () -> done.add("third"));

        assertThat(done).containsExactly("first", "second", "third");
    }

    @Test
    void switchedOffNothingIsRefused() {
        RateLimit budget = limits(false).rateLimit("things", 1, 1);
        assertThatNoException().isThrownBy(() -> budget.take("key", 1_000));
    }

    @Test
    void largeBodiesThatStallLeaveRoomForSmallOnesAndForOtherAddresses() throws Exception {
        ErrorHandler errors = mock(ErrorHandler.class);
        RequestBodyFilter filter = new RequestBodyFilter(errors, limits(true));
        List<Object> served = new ArrayList<>();
        FilterChain serve = (request, response) -> served.add(request.getRemoteAddr());
        FilterChain whileStalled = (request, response) -> {
            filter.doFilter(upload("school", 200_000), response, serve);
            filter.doFilter(upload("school", 100), response, serve);
            filter.doFilter(upload("home", 200_000), response, serve);
        };
        for (int i = 0; i < 32; i++) {
            FilterChain inner = whileStalled;
            whileStalled = (request, response) -> filter.doFilter(upload("school", 200_000), response, inner);
        }

        whileStalled.doFilter(upload("school", 0), new MockHttpServletResponse());
        filter.doFilter(upload("school", 200_000), new MockHttpServletResponse(), serve);

        assertThat(served).containsExactly("school", "home", "school");
        verify(errors)
                .send(any(), any(), argThat(refusal -> refusal.getMessage().startsWith("Too many large requests")));
    }

    private static MockHttpServletRequest upload(String address, int bytes) {
        MockHttpServletRequest request = new MockHttpServletRequest("POST", "/transcript/birds");
        request.setRemoteAddr(address);
        request.setContent(new byte[bytes]);
        return request;
    }
}
