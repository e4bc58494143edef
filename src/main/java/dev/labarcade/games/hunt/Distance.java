package dev.labarcade.games.hunt;

import java.math.BigDecimal;

/**
 * A straight-line distance between two cells. It is stored as its square, an integer, so that comparisons are exact.
 */
public record Distance(int squared) {

    static final Distance HIT = new Distance(0);

    /** Returns the distance rounded to the nearest whole number. */
    public long rounded() {
        return Math.round(Math.sqrt(squared));
    }

    /**
     * Returns the distance with two decimal places. Two places are enough to tell apart all the distances that can
     * occur on a field, so the rounding hides nothing from the player.
     */
    public String text() {
        return BigDecimal.valueOf(Math.round(Math.sqrt(squared) * 100), 2).toPlainString();
    }
}
