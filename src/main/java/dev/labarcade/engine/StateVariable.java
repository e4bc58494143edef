package dev.labarcade.engine;

/**
 * A variable that a student would need when programming the game. The replay page shows its name and current value.
 *
 * @param value the value as text, which may have several lines
 * @param secret whether showing the value would reveal the game's answer
 */
public record StateVariable(String name, String value, boolean secret) {

    public static StateVariable of(String name, Object value) {
        return new StateVariable(name, value.toString(), false);
    }

    public static StateVariable secret(String name, Object value) {
        return new StateVariable(name, value.toString(), true);
    }
}
