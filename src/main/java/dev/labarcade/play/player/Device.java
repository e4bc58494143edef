package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;

/**
 * A browser, identified by its long-lived cookie. The device is linked to a player the first time that the server
 * stores something for the device, such as a move.
 *
 * @param hash the hash of the cookie, which the database stores in place of the cookie
 * @param marks tokens that identify this browser even after a sign-out has replaced {@code cookie}. They come from a
 *     second cookie. The database records each sign-out under the first token.
 * @param address the network address, which is used only to limit requests
 * @param seenAnswers hashes of the games' hidden answers that this browser has shown; see {@link SeenAnswersCookie}
 */
public record Device(String cookie, String hash, List<String> marks, String address, List<String> seenAnswers) {

    /**
     * Creates a device from its cookies.
     *
     * @param marksSent the tokens that identify the browser even after a sign-out. If there are none, a token is
     *     derived from {@code cookie}. A random token would not do, because a sign-out request that is sent twice must
     *     get the same token both times.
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
