package dev.labarcade.play;

import dev.labarcade.engine.Dice;
import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.codec.digest.DigestUtils;

/** Chooses seeds for games whose player did not ask for a particular seed. */
public final class RandomSeeds {

    private RandomSeeds() {}

    public static int random() {
        return ThreadLocalRandom.current().nextInt(Dice.MIN_SEED, Dice.MAX_SEED + 1);
    }

    /** Derives a seed by hashing the text. Equal texts give equal seeds, and similar texts give unrelated seeds. */
    public static int from(String text) {
        return Dice.MIN_SEED
                + Math.floorMod(ByteBuffer.wrap(DigestUtils.sha256(text)).getInt(), Dice.MAX_SEED);
    }
}
