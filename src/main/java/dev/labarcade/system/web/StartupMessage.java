package dev.labarcade.system.web;

import dev.labarcade.system.Settings;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Says where the site is, once it is ready. */
@Component
class StartupMessage {

    private final String publicUrl;

    StartupMessage(Settings settings) {
        this.publicUrl = settings.publicUrl();
    }

    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void announce(ApplicationReadyEvent ready) {
        if (ready.getApplicationContext() instanceof WebServerApplicationContext server
                && server.getWebServer() != null
                && server.getWebServer().getPort() > 0) {
            String contextPath =
                    ready.getApplicationContext().getEnvironment().getProperty("server.servlet.context-path", "");
            String local = "http://localhost:" + server.getWebServer().getPort() + contextPath.replaceFirst("/$", "");
            System.out.println("Lab Arcade is ready at " + (publicUrl.isEmpty() ? local : publicUrl) + "/");
        }
    }
}
