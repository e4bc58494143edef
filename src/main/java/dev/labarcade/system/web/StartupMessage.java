package dev.labarcade.system.web;

import dev.labarcade.system.Settings;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Prints the version number and the site's address once the server is ready for requests. */
@Component
record StartupMessage(Settings settings) {

    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void announce(ApplicationReadyEvent ready) {
        Environment environment = ready.getApplicationContext().getEnvironment();
        String port = environment.getProperty("local.server.port");
        if (port != null) {
            String contextPath = environment.getProperty("server.servlet.context-path", "");
            String local = "http://localhost:" + port + contextPath.replaceFirst("/$", "");
            String url = settings.publicUrl().isEmpty() ? local : settings.publicUrl();
            String version = environment.getRequiredProperty("spring.application.version");
            System.out.println("Lab Arcade " + version + " is ready at " + url + "/");
        }
    }
}
