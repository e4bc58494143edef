package dev.labarcade.play.player;

import dev.labarcade.system.Tokens;
import java.util.List;

/**
 * A browser, known by its long-lived cookie. It stands for a player from the first thing that it stores.
 *
 * @param hash what is stored in place of the cookie
 * @param marks what players who left this browser knew it by; the next to leave uses the first
 * @param address its place on the network, for limits alone
 * @param seenAnswers the hashes that {@link SeenAnswers} keeps in the browser
 */
public record Device(String cookie, String hash, List<String> marks, String address, List<String> seenAnswers) {

/** A browser's first mark follows from its cookie, so that leaving gives the same mark however often it is sent. */
    static Device of(String cookie, List<String> marksSent, String address, List<String> seenAnswers) {
        return new Device(
                cookie,
                Tokens.hash(cookie),
                marksSent.isEmpty() ? List.of(Tokens.derived("mark " + cookie)) : marksSent, address, seenAnswers);
    }

    public String mark() {
        return marks.get(0);
    }

    /** Leaves out the cookie, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Device[" + hash + "]";
    }
}
