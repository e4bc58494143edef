package dev.labarcade.system;

import dev.labarcade.engine.text.TextUtils;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.TimeZone;

/** Converts times to and from the microseconds that the database stores, and describes times for pages. */
public final class TimeUtils {

    /**
     * The time zone of the machine that the server runs on. Use this constant instead of
     * {@code ZoneId.systemDefault()}, because that method returns UTC once {@link #makeUtcTheDefault} has run.
     */
    public static final ZoneId SERVER_ZONE = ZoneId.systemDefault();

    private TimeUtils() {}

    public static void makeUtcTheDefault() {
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
    }

    public static long toMicros(Instant instant) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, instant);
    }

    public static Instant fromMicros(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    /** Returns a phrase such as "5 minutes ago". Unlike a clock time, such a phrase is correct in every time zone. */
    public static String ago(Instant then, Instant now) {
        Duration age = Duration.between(then, now);
        if (age.toMinutes() < 1) {
            return "just now";
        }
        if (age.toHours() < 1) {
            return TextUtils.count((int) age.toMinutes(), "minute ago", "minutes ago");
        }
        if (age.toDays() < 1) {
            return TextUtils.count((int) age.toHours(), "hour ago", "hours ago");
        }
        return TextUtils.count((int) age.toDays(), "day ago", "days ago");
    }
}
