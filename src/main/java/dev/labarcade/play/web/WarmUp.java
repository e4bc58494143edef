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
 * Java runs new code slowly, and a class tends to come all at once. So a new server first visits itself for a few seconds.
 * Its visitors only undo at an opening screen, which stores nothing and spends no budget but their own.
 */
@Component
class WarmUp {

    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    private static final Duration LENGTH = Duration.ofSeconds(8);
    private static final int VISITS_A_PLAYER = 200;
    private static final Pattern TOKEN = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)");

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
            String site = UriComponentsBuilder.fromUriString("http://localhost")
                    .host(settings.getProperty("server.address", "")
                            .replaceFirst("^(|0\\.0\\.0\\.0|::)$", "localhost")
                            .replaceFirst(".*:.*", "[$0]"))
                    .port(port)
                    .path(settings.getProperty("server.servlet.context-path", "")
                            .replaceFirst("/$", ""))
                    .toUriString();
            Thread visitor = new Thread(() -> visit(site), "warm-up");
            visitor.setDaemon(true);
            visitor.start();
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        isClosing = true;
    }

    private void visit(String site) {
        long end = System.nanoTime() + LENGTH.toNanos();
        try {
            for (int visit = 0; System.nanoTime() < end && !isClosing; visit++) {
                Game<?> game = games.all().get(visit % games.all().size());
                String player = Tokens.derived("warm-up " + end + " " + visit / VISITS_A_PLAYER);
                String page = site + "/play/" + game.about().id();
                Matcher token = TOKEN.matcher(ask(page + "?new", player, ""));
                if (token.find()) {
                    ask(page, player, "seed=1&turn=0&undo=1&run=" + player + "&_csrf=" + token.group(1));
                }
            }
            log.debug("The server has warmed up.");
        } catch (IOException e) {
            log.debug("The warm-up stopped early.", e);
        }
    }

    /** @param form empty for a GET */
    private static String ask(String address, String player, String form) throws IOException {
        URLConnection request = URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
        request.setReadTimeout((int) LENGTH.toMillis());
        request.setRequestProperty("Cookie", "arcade_csrf=" + player + "; arcade_player=" + player);
        request.setRequestProperty("Accept", "text/html,*/*");
        request.setRequestProperty("Accept-Encoding", "gzip");
        if (!form.isEmpty()) {
            request.setRequestProperty("HX-Request", "true");
            request.setDoOutput(true);
            request.getOutputStream().write(form.getBytes(StandardCharsets.UTF_8));
        }
        try (InputStream answer = "gzip".equals(request.getContentEncoding())
                ? new GZIPInputStream(request.getInputStream())
                : request.getInputStream()) {
            return new String(answer.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
