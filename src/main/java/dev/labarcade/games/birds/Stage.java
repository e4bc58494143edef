package dev.labarcade.games.birds;

/**
 * One of the ten stages in which a student builds the program. Each stage switches on more of the full game's rules.
 */
public record Stage(int number) {

    public static final int FULL_GAME = 10;

    /**
     * Returns the tree with which the game starts. Stages 2 to 5 need birds to show, but birds cannot land until stage
     * 6. So stages 2 to 5 start with birds from {@code chosen}. All other stages start with an empty tree.
     *
     * @param chosen the starting birds that the player picked in the game's options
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
