package dev.labarcade.engine;

/**
 * The name and current value of a variable, as shown on the replay page. It is a variable that a student's own program
 * of the game would need.
 *
 * @param value the value as text, which may have several lines
 * @param secret whether showing the value would reveal the game's answer
 */
public record Variable(String name, String value, boolean secret) {

    public static Variable of(String name, Object value) {
        return new Variable(name, value.toString(), false);
    }

    public static Variable secret(String name, Object value) {
        return new Variable(name, value.toString(), true);
    }
}
