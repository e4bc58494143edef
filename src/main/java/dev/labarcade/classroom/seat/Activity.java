package dev.labarcade.classroom.seat;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.Tokens;
import java.nio.ByteBuffer;

/**
 * The game that a class is to play now.
 *
 * @param seedEach whether each student gets a seed of their own, which then follows from the setup's
 */
public record Activity(Setup setup, boolean seedEach) {

    /** The same for a student every time, on every device. */
    Setup setupFor(String playerId) {
        if (!seedEach) {
            return setup;
        }
        int mixed =
                ByteBuffer.wrap(Tokens.digest(setup.seed() + " " + playerId)).getInt();
        return setup.withSeed(Dice.MIN_SEED + Math.floorMod(mixed, Dice.MAX_SEED));
    }

    public String title() {
        return setup.game().about().title();
    }

    /** Its seed and options in a few words. */
    public String details() {
        String options = setup.options().query().replace("&", ", ");
        return (seedEach ? "a seed each" : "seed " + setup.seed()) + (options.isEmpty() ? "" : ", " + options);
    }
}
