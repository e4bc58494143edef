package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;

/**
 * A browser, identified by its long-lived cookie. The device is linked to a player the first time that the server
 * stores something for it, such as a move.
 *
 * @param hash the hash of the cookie, which the database stores in place of the cookie
 * @param marks tokens from a second cookie, which still identify this browser after signing out has replaced the main
 *     cookie. The database records each sign-out under the first of these tokens.
 * @param address the network address, which is used only to limit requests
 * @param seenAnswers the hashes that {@link SeenAnswers} keeps in a cookie
 */
public record Device(String cookie, String hash, List<String> marks, String address, List<String> seenAnswers) {

    /**
     * Creates a device from its cookies. A mark is a token under which sign-outs from this browser are recorded. If the
     * browser sent no mark, one is derived from {@code cookie}. A random mark would differ when a sign-out request is
     * sent twice.
     */
    static Device of(String cookie, List<String> marksSent, String address, List<String> seenAnswers) {
        return new Device(
                cookie,
                Tokens.hash(cookie),
                marksSent.isEmpty() ? List.of(Tokens.derived("mark " + cookie)) : marksSent,
                address,
                seenAnswers);
    }

    public String mark() {
        return marks.get(0);
    }

    /** Returns a description without the cookie, so that the cookie cannot end up in a log file. */
    @Override
    public String toString() {
        return "Device[" + hash + "]";
    }
}
