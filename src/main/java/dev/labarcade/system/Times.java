package dev.labarcade.system;

import dev.labarcade.engine.text.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.TimeZone;

/** Times as the database keeps them, and as pages tell them. */
public final class Times {

    /** The server's own time zone. Use this and not Java's default, which {@link #makeUtcTheDefault} changes. */
    public static final ZoneId SERVER_ZONE = ZoneId.systemDefault();

    private Times() {}

    public static void makeUtcTheDefault() {
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
    }

    public static long toMicros(Instant instant) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, instant);
    }

    public static Instant fromMicros(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    /** "5 minutes ago", which is right in every time zone. */
    public static String ago(Instant then, Instant now) {
        Duration age = Duration.between(then, now);
        if (age.toMinutes() < 1) {
            return "just now";
        }
        if (age.toHours() < 1) {
            return Text.count((int) age.toMinutes(), "minute ago", "minutes ago");
        }
        if (age.toDays() < 1) {
            return Text.count((int) age.toHours(), "hour ago", "hours ago");
        }
        return Text.count((int) age.toDays(), "day ago", "days ago");
    }
}
