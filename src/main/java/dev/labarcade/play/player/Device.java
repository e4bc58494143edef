package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;

/**
 * A browser, identified by a long-lived cookie. The device is linked to a player the first time that the server stores
 * something for the device, such as a move.
 *
 * @param cookie the value of the identifying cookie, which is replaced when the user signs out
 * @param hash the hash of {@code cookie}. The database stores only this hash.
 * @param marks permanent ids for the browser, kept in a second cookie that survives signing out. They let the server
 *     hide a signed-out player's replays from the browser's next user. There is normally one id, but a browser can send
 *     several cookies with the same name.
 * @param address the network address, which is used only to limit requests
 * @param seenAnswers hashes of the game answers that the user has already seen, such as the hidden letter in a replay;
 *     see {@link SeenAnswersCookie}
 */
public record Device(String cookie, String hash, List<String> marks, String address, List<String> seenAnswers) {

    /** Creates a device from the values of the browser's cookies. */
    static Device of(String cookie, List<String> marksSent, String address, List<String> seenAnswers) {
        return new Device(
                cookie,
                Tokens.hash(cookie),
                // A "mark" is a browser id that lets the server remember who has signed out of the browser. Signing out
                // stores this id in the database and sends it to the browser. If that response is lost and the browser
                // retries, it must be sent the same id. A random id would differ on the retry, so derive the id from
                // the cookie.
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
