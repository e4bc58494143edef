package dev.labarcade.check.judge;

/**
 * What a program printed for one case, and how it ended.
 *
 * @param trouble how it crashed or failed to stop, in words that follow "After n, "
 */
public record Output(String text, Ending ending, String trouble) {
    public enum Ending {
        NORMAL,
        CRASH,
        HANG,
        /** It was stopped at the most that it may print. */
        FLOOD,
        /** It was stopped while still printing, which breaks no rule. */
        OUT_OF_TIME
    }

    public static Output normal(String text) {
        return new Output(text, Ending.NORMAL, "");
    }
}
