package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;

/**
 * A browser, identified by its long-lived cookie. A device is linked to a player when it first stores something.
 *
 * @param hash the hash of the cookie, which the database stores in place of the cookie
 * @param marks tokens that identify this browser even after its cookie is replaced. When a player leaves the browser,
 *     the departure is stored under the first mark.
 * @param address the network address, which is used only to limit requests
 * @param seenAnswers the hashes that {@link SeenAnswers} keeps in a cookie
 */
public record Device(String cookie, String hash, List<String> marks, String address, List<String> seenAnswers) {

    /**
     * Creates a device from its cookies. If the browser sent no mark, a mark is derived from the cookie, so that a
     * repeated request to leave the browser stores the same mark.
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
