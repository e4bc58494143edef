package dev.labarcade.play.player;

import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Cookies;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/**
 * Remembers which hidden answers, such as a game's secret letter, a visitor has recently seen, for example in a replay.
 * The list is kept in a cookie, because the server stores nothing about a visitor who has only watched a replay.
 */
@Component
public class SeenAnswersCookie {

    private static final String COOKIE = "arcade_seen";
    private static final int MAX_ANSWERS = 30;
    private static final int HASH_LENGTH = 8;

    private final PlayerRepository players;

    SeenAnswersCookie(PlayerRepository players) {
        this.players = players;
    }

    /**
     * Returns a key that identifies a game's hidden answer, such as the secret letter. Comparing keys shows whether two
     * games have the same answer. Returns empty if there is no answer to find, or if the answer is only picked later,
     * during play.
     */
    public static Optional<String> answerOf(Setup setup) {
        if (setup.game().unit().isEmpty()) {
            return Optional.empty();
        }
        if (!setup.usesSeed()) {
            return Optional.of(setup.gameId());
        }
        // The answer comes from a random draw, such as picking one of 26 letters. The result of a draw depends only on
        // the random generator's state and the number of choices, so together they identify the answer.
        return setup.start().draws().stream()
                .filter(DiceDraw::secret)
                .findFirst()
                .map(draw -> setup.gameId() + " " + draw.before() + " " + draw.range());
    }

    /** Reads from the request's cookie the hashes of the answers that have been seen, with the newest first. */
    static List<String> hashesIn(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, COOKIE);
        if (cookie == null) {
            return List.of();
        }
        return Stream.of(cookie.getValue().split("\\.", -1))
                .filter(hash -> hash.length() == HASH_LENGTH && hash.matches("[\\w-]+"))
                .toList();
    }

    public boolean contains(Device device, String answer) {
        return !device.seenAnswers().isEmpty() && device.seenAnswers().contains(hash(device, answer));
    }

    public void add(List<Setup> setups, HttpServletRequest request, HttpServletResponse response) {
        Device device = DeviceCookie.of(request);
        Set<String> hashes = new LinkedHashSet<>();
        for (Setup setup : setups) {
            answerOf(setup).ifPresent(answer -> hashes.add(hash(device, answer)));
        }
        if (hashes.isEmpty()) {
            return;
        }
        hashes.addAll(device.seenAnswers());
        List<String> newest = new ArrayList<>(hashes).subList(0, Math.min(MAX_ANSWERS, hashes.size()));
        Cookies.set(request, response, COOKIE, String.join(".", newest), Cookies.LONG_LIVED);
    }

    /**
     * Hashes a game's hidden answer together with the current user's identity. The identity is included so that
     * students who share a computer are not treated as having seen each other's answers.
     */
    private String hash(Device device, String answer) {
        return Tokens.derived(players.viewerOf(device) + " " + answer).substring(0, HASH_LENGTH);
    }
}
