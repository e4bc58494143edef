package arcadecheck;

/** The checker sends a program's calls of sleep here, so that nobody waits in real time. */
public final class NoWait {
    public static void sleep(long time) throws InterruptedException {}

    public static void sleep(long millis, int nanos) throws InterruptedException {}

    public static void sleep(java.time.Duration time) throws InterruptedException {}
}
