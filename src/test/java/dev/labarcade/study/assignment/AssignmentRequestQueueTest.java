package dev.labarcade.study.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.system.Settings;
import dev.labarcade.system.limits.LimitFactory;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class AssignmentRequestQueueTest {

    private final AssignmentRequestQueue queue =
            new AssignmentRequestQueue(new LimitFactory(new Settings("", "", "", true, 1)));

    private MockHttpServletResponse get(String path, MockHttpServletResponse response, FilterChain chain) {
        try {
            queue.doFilter(new MockHttpServletRequest("GET", path), response, chain);
            return response;
        } catch (IOException | ServletException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aLectureAtOneAddressTakesTurnsAndNobodyIsRefused() {
        Semaphore mayFinish = new Semaphore(0);
        AtomicInteger started = new AtomicInteger();
        FilterChain page = (request, response) -> {
            started.incrementAndGet();
            mayFinish.acquireUninterruptibly();
        };
        List<Thread> students = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            students.add(new Thread(() -> get("/learn/hunt", new MockHttpServletResponse(), page)));
        }

        students.forEach(Thread::start);
        try {
            await().until(() -> students.stream().allMatch(student -> student.getState() == Thread.State.WAITING));
            await().untilAsserted(() -> assertThat(started).hasValue(LimitFactory.HALF_THE_CORES));
            get("/play/hunt", new MockHttpServletResponse(), (request, response) -> {});
        } finally {
            mayFinish.release(students.size());
        }

        await().untilAsserted(() -> assertThat(started).hasValue(students.size()));
    }

    @Test
    void nothingIsSentToTheClientDuringItsTurn() {
        MockHttpServletResponse client = new MockHttpServletResponse();

        get("/learn/hunt", client, (request, response) -> {
            response.getOutputStream().write(new byte[100_000]);
            response.flushBuffer();
            assertThat(client.getContentAsByteArray()).isEmpty();
        });

        assertThat(client.getContentAsByteArray()).hasSize(100_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/learn/hunt/autograder.zip", "/learn/hunt/autograder.zi%70"})
    void aLargeDownloadIsNotBuffered(String path) {
        MockHttpServletResponse client = new MockHttpServletResponse();

        get(path, client, (request, response) -> assertThat(response).isSameAs(client));
    }
}
