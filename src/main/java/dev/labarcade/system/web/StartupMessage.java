package dev.labarcade.system.web;

import dev.labarcade.system.Settings;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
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
        Environment settings = ready.getApplicationContext().getEnvironment();
        String port = settings.getProperty("local.server.port");
        if (port != null) {
            String contextPath = settings.getProperty("server.servlet.context-path", "");
            String local = "http://localhost:" + port + contextPath.replaceFirst("/$", "");
            System.out.println("Lab Arcade is ready at " + (publicUrl.isEmpty() ? local : publicUrl) + "/");
        }
    }
}
