package dev.labarcade.engine;

import dev.labarcade.engine.text.Text;

/** What a game's score counts, such as tries. Fewer is better. */
public record ScoreUnit(String one, String many) {

    public String count(int number) {
        return Text.count(number, one, many);
    }
}
