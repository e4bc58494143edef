package dev.labarcade.engine;

import dev.labarcade.engine.text.TextUtils;

/** The unit of a game's score, in the singular and the plural, such as "try" and "tries". A lower score is better. */
public record ScoreUnit(String one, String many) {

    public String count(int number) {
        return TextUtils.count(number, one, many);
    }
}
