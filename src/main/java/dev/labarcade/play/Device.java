package dev.labarcade.play;

import dev.labarcade.system.Tokens;

/**
 * A browser, known by its long-lived cookie. It stands for a player from the first thing that it stores.
 *
 * @param hash what is stored in place of the cookie
 */
public record Device(String cookie, String hash) {

    public static Device of(String cookie) {
        return new Device(cookie, Tokens.hash(cookie));
    }

    /** Leaves out the cookie, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Device[" + hash + "]";
    }
}
