package dev.labarcade.system.web;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.commons.io.IOUtils;
import org.apache.coyote.ActionCode;
import org.apache.coyote.InputBuffer;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.springframework.boot.autoconfigure.condition.ConditionalOnThreading;
import org.springframework.boot.thread.Threading;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Java 17 has only a few hundred threads for requests, so there a client that stalls may hold one for only seconds. */
@Component
@ConditionalOnThreading(Threading.PLATFORM)
@Order(Ordered.LOWEST_PRECEDENCE)
class StalledClients implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    /** For any one read or write. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    /** For a body as a whole, and then some more for each byte that has come, so that a long one on a slow link gets through. */
    private static final Duration DEADLINE = Duration.ofMillis(1_500);

    private static final Duration A_BYTE = Duration.ofSeconds(1).dividedBy(5_000);

    private static final int MOST_DROPPED = 2 << 20;

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addConnectorCustomizers(
                connector -> connector.setProperty("connectionTimeout", String.valueOf(PATIENCE.toMillis())));
        factory.addEngineValves(new BodyDeadline());
    }

    private static final class BodyDeadline extends ValveBase {

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            org.apache.coyote.Request raw = request.getCoyoteRequest();
            InputBuffer body = raw.getInputBuffer();
            raw.setInputBuffer(new Timed(body, raw));
            try {
                getNext().invoke(request, response);
            } finally {
                dropTheRest(request);
                raw.setInputBuffer(body);
            }
        }

        /** Tomcat would wait for the rest of an unread body too, and with no deadline. */
        private static void dropTheRest(Request request) {
            try {
                if (!request.isFinished()
                        && request.getCoyoteRequest().getErrorException() == null
                        && !request.getCoyoteRequest().hasExpectation()) {
                    IOUtils.skip(request.getInputStream(), MOST_DROPPED);
                }
            } catch (IOException tooSlow) {
                // The connection is closed below.
            }
            if (!request.isFinished()) {
                request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            }
        }
    }

    /** Counts only the time spent waiting for the client, and not the server's own. */
    private static final class Timed implements InputBuffer {

        private final InputBuffer body;
        private final org.apache.coyote.Request request;
        private long waitedNanos;

        Timed(InputBuffer body, org.apache.coyote.Request request) {
            this.body = body;
            this.request = request;
        }

        @Override
        public int doRead(ApplicationBufferHandler handler) throws IOException {
            if (!request.isFinished()
                    && waitedNanos
                            > DEADLINE.plus(A_BYTE.multipliedBy(request.getBytesRead()))
                                    .toNanos()) {
                throw new SocketTimeoutException("The request's body came too slowly.");
            }
            long start = System.nanoTime();
            try {
                return body.doRead(handler);
            } finally {
                waitedNanos += System.nanoTime() - start;
            }
        }

        @Override
        public int available() {
            return body.available();
        }
    }
}
