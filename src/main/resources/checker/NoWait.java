package arcadecheck;

/** The checker redirects a student's calls of sleep to these empty methods, so that a check does not wait. */
public final class NoWait {
    public static void sleep(long time) throws InterruptedException {}

    public static void sleep(long millis, int nanos) throws InterruptedException {}

    public static void sleep(java.time.Duration time) throws InterruptedException {}
}
