package dev.labarcade.play;

import dev.labarcade.engine.Dice;
import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.codec.digest.DigestUtils;

/** Picks the seed of a game for which none was asked. */
public final class Seeds {

    private Seeds() {}

    public static int random() {
        return ThreadLocalRandom.current().nextInt(Dice.MIN_SEED, Dice.MAX_SEED + 1);
    }

    /** The same for the same text, and nothing like that of a text that is nearly the same. */
    public static int from(String text) {
        return Dice.MIN_SEED
                + Math.floorMod(ByteBuffer.wrap(DigestUtils.sha256(text)).getInt(), Dice.MAX_SEED);
    }
}
