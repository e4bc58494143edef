package dev.labarcade.play.log;

/** Thrown when a run cannot be replayed, because its stored data is inconsistent or does not fit the game's rules. */
public final class DamagedLogException extends RuntimeException {

    private final String gameId;

    DamagedLogException(String gameId, String why) {
        super(why);
        this.gameId = gameId;
    }

    public String gameId() {
        return gameId;
    }
}
