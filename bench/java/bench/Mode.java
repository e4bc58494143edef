package bench;

/** The benchmark runs either in full, or in a quick mode that only shows that every measure still works. */
final class Mode {

    static final boolean IS_QUICK = Boolean.getBoolean("bench.quick");

    private Mode() {}

    /** Returns the count or duration for the mode that is running. */
    static int pick(int full, int quick) {
        return IS_QUICK ? quick : full;
    }
}
