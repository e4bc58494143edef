package dev.labarcade.system.errors;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.InputBuffer;
import org.apache.tomcat.util.http.Parameters;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Stops reading a chunked request body once the body exceeds its route's {@link BodySizeLimit}. A servlet filter cannot
 * enforce the limit, because Tomcat reads form fields directly from the connection and bypasses any stream that a
 * filter wraps. This valve also frees the memory of a large form when the request ends.
 */
final class BodyLimitValve extends ValveBase {

    @Configuration(proxyBeanMethods = false)
    static class Registration {
        @Bean
        WebServerFactoryCustomizer<TomcatServletWebServerFactory> bodyLimitValve() {
            return factory -> factory.addContextValves(new BodyLimitValve());
        }
    }

    BodyLimitValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        org.apache.coyote.Request coyote = request.getCoyoteRequest();
        InputBuffer body = coyote.getInputBuffer();
        LimitedBody limited = new LimitedBody(body, BodySizeLimit.of(request));
        coyote.setInputBuffer(limited);
        try {
            getNext().invoke(request, response);
        } finally {
            // Restore the original buffer, because Tomcat reuses the request object for later requests.
            coyote.setInputBuffer(body);
            if (limited.bytesRead > RequestBodyFilter.SMALL_BODY_BYTES) {
                releaseFormBody(coyote.getParameters());
            }
        }
    }

    /**
     * Frees the memory of a large request body. Tomcat reuses hundreds of form parsers, and each parser holds on to the
     * last body that it parsed, even after {@code recycle()}. Many large requests could therefore fill the heap.
     * Parsing a tiny form makes the parser let go of the large body.
     */
    private static void releaseFormBody(Parameters parser) {
        byte[] tinyForm = "a=b".getBytes(StandardCharsets.US_ASCII);
        parser.recycle();
        parser.processParameters(tinyForm, 0, tinyForm.length);
        parser.recycle();
    }

    private static final class LimitedBody implements InputBuffer {
        private final InputBuffer body;
        private final BodySizeLimit limit;
        private long bytesRead;

        LimitedBody(InputBuffer body, BodySizeLimit limit) {
            this.body = body;
            this.limit = limit;
        }

        @Override
        public int doRead(ApplicationBufferHandler handler) throws IOException {
            int count = body.doRead(handler);
            if (count > 0) {
                bytesRead += count;
                if (bytesRead > limit.bytes()) {
                    throw limit.refusal();
                }
            }
            return count;
        }

        @Override
        public int available() {
            return body.available();
        }
    }
}
