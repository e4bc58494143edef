package dev.labarcade.system.errors;

import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.web.Assets;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;

/** Shows this site's error page instead of Tomcat's, for requests that are too malformed to reach the application. */
@Component
@Order(Ordered.LOWEST_PRECEDENCE)
class UnreadableRequestHandler implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    private final ObjectProvider<ITemplateEngine> templates;
    private final ObjectProvider<Assets> assets;

    UnreadableRequestHandler(ObjectProvider<ITemplateEngine> templates, ObjectProvider<Assets> assets) {
        this.templates = templates;
        this.assets = assets;
    }

    /**
     * Adds a Tomcat valve that renders this site's error page. Because the valve is added last, it handles an error
     * before Tomcat's default error valve does. The default valve then sees that the error is handled, and writes
     * nothing.
     */
    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new ErrorPageValve(context.getPath())));
    }

    private final class ErrorPageValve extends ErrorReportValve {
        private final String root;

        ErrorPageValve(String root) {
            this.root = root;
        }

        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            boolean needsErrorPage = response.getStatus() >= 400 && response.getContentWritten() == 0;
            if (!needsErrorPage || !response.setErrorReported()) {
                return;
            }
            RequestRefusedException refusal = RequestRefusedException.of(HttpStatusCode.valueOf(response.getStatus()));
            Context model =
                    new Context(Locale.ENGLISH, Map.of("refusal", refusal, "root", root, "assets", assets.getObject()));
            try {
                response.setContentType("text/html;charset=UTF-8");
                PrintWriter out = response.getReporter();
                if (out != null) {
                    out.write(templates.getObject().process("unreadable", model));
                    response.finishResponse();
                }
            } catch (IOException e) {
                containerLog.debug("The client left before its error page was sent.", e);
            }
        }
    }
}
