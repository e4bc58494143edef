package dev.labarcade.play.web;

import dev.labarcade.engine.Game;
import dev.labarcade.games.Games;
import dev.labarcade.system.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * Sends requests to this server for a few seconds after startup. This makes the JVM compile the code that handles pages
 * and moves before a whole class of students arrives.
 *
 * <p>The requests store nothing, and do not count against any real player's rate limit.
 */
@Component
class WarmUp {

    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    private static final Duration DURATION = Duration.ofSeconds(8);
    private static final int VISITS_PER_PLAYER = 200;
    private static final Set<String> ALL_INTERFACES = Set.of("", "0.0.0.0", "::");
    private static final Pattern CSRF_TOKEN = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)");

    private final Games games;

    private volatile boolean isClosing;

    WarmUp(Games games) {
        this.games = games;
    }

    @EventListener
    void start(ApplicationReadyEvent ready) {
        Environment settings = ready.getApplicationContext().getEnvironment();
        int port = settings.getProperty("local.server.port", Integer.class, -1);
        if (port > 0 && settings.getProperty("arcade.warm-up", Boolean.class, true)) {
            String site = localUrl(settings, port);
            Thread visitor = new Thread(() -> visit(site), "warm-up");
            visitor.setDaemon(true);
            visitor.start();
        }
    }

    private static String localUrl(Environment settings, int port) {
        String host = settings.getProperty("server.address", "");
        if (ALL_INTERFACES.contains(host)) {
            host = "localhost";
        } else if (host.contains(":")) {
            // A URL must have brackets around an IPv6 address.
            host = "[" + host + "]";
        }
        String contextPath =
                settings.getProperty("server.servlet.context-path", "").replaceFirst("/$", "");
        return UriComponentsBuilder.fromUriString("http://localhost")
                .host(host)
                .port(port)
                .path(contextPath)
                .toUriString();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        isClosing = true;
    }

    private void visit(String site) {
        long end = System.nanoTime() + DURATION.toNanos();
        try {
            for (int visit = 0; System.nanoTime() < end && !isClosing; visit++) {
                Game<?> game = games.all().get(visit % games.all().size());
                String player = Tokens.derived("warm-up " + end + " " + visit / VISITS_PER_PLAYER);
                String page = site + "/play/" + game.about().id();
                Matcher token = CSRF_TOKEN.matcher(send(page + "?new", player, ""));
                if (token.find()) {
                    // Send an undo to warm up the code for moves without storing anything. An undo goes through the
                    // same controller and template as any move, and in a new game it changes nothing.
                    send(page, player, "seed=1&turn=0&undo=1&run=" + player + "&_csrf=" + token.group(1));
                }
            }
            log.debug("The server has warmed up.");
        } catch (IOException e) {
            log.debug("The warm-up stopped early.", e);
        }
    }

    /**
     * Sends a request as the given player, and returns the body of the response.
     *
     * @param form the encoded fields of a POST request, or an empty string for a GET request
     */
    private static String send(String address, String player, String form) throws IOException {
        URLConnection request = URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
        request.setReadTimeout((int) DURATION.toMillis());
        request.setRequestProperty("Cookie", "arcade_csrf=" + player + "; arcade_player=" + player);
        request.setRequestProperty("Accept", "text/html,*/*");
        request.setRequestProperty("Accept-Encoding", "gzip");
        if (!form.isEmpty()) {
            request.setRequestProperty("HX-Request", "true");
            request.setDoOutput(true);
            request.getOutputStream().write(form.getBytes(StandardCharsets.UTF_8));
        }
        try (InputStream response = "gzip".equals(request.getContentEncoding())
                ? new GZIPInputStream(request.getInputStream())
                : request.getInputStream()) {
            return new String(response.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
