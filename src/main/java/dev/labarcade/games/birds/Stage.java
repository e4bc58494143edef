package dev.labarcade.games.birds;

/**
 * One of the ten stages in which a student builds the program. Each stage switches on more of the full game's rules.
 */
public record Stage(int number) {

    public static final int FULL_GAME = 10;

    /**
     * Returns the tree that this stage starts with. Stage 2 takes only the first perch from {@code chosen}, the value
     * of the {@code birds} option. Stages 3 to 5 take all eight perches, and the other stages start with an empty tree.
     */
    public Tree firstTree(Tree chosen) {
        return switch (number) {
            case 2 -> Tree.EMPTY.with(1, chosen.perch(1));
            case 3, 4, 5 -> chosen;
            default -> Tree.EMPTY;
        };
    }

    public boolean loops() {
        return number >= 4;
    }

    public boolean keepsTime() {
        return number >= 5;
    }

    public boolean movesBirds() {
        return number >= 6;
    }

    public boolean hasCat() {
        return number >= 7;
    }

    public boolean startsWithCat(boolean chosen) {
        return number == 7 || (number == 8 && chosen);
    }

    public boolean takesCatCommand() {
        return number >= 9;
    }

    public boolean catScaresBirds() {
        return number == FULL_GAME;
    }
}
