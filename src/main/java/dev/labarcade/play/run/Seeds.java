package dev.labarcade.play.run;

import dev.labarcade.engine.Dice;
import java.util.concurrent.ThreadLocalRandom;

/** Picks the seed of a game for which none was asked. */
public final class Seeds {

    private Seeds() {}

    public static int random() {
        return ThreadLocalRandom.current().nextInt(Dice.MIN_SEED, Dice.MAX_SEED + 1);
    }
}
