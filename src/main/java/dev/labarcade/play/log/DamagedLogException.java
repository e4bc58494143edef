package dev.labarcade.play.log;

/** What is stored of a run does not fit the rules of its game. */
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
