package dev.labarcade.engine;

/**
 * One variable of the program that a student writes.
 *
 * @param value may have several lines
 * @param secret whether it would give the game away
 */
public record Variable(String name, String value, boolean secret) {

    public static Variable of(String name, Object value) {
        return new Variable(name, value.toString(), false);
    }

    public static Variable secret(String name, Object value) {
        return new Variable(name, value.toString(), true);
    }
}
