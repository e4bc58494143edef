package dev.labarcade.games.hunt;

import java.math.BigDecimal;

/** A straight-line distance, kept as its square so that comparing two is exact. */
public record Distance(int squared) {

    static final Distance HIT = new Distance(0);

    /** The nearest whole number. */
    public long rounded() {
        return Math.round(Math.sqrt(squared));
    }

    /** Rounded to two decimals. No two distances in a field print alike, so this tells the player the exact one. */
    public String text() {
        return BigDecimal.valueOf(Math.round(Math.sqrt(squared) * 100), 2).toPlainString();
    }
}
