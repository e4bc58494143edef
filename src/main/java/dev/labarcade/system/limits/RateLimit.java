package dev.labarcade.system.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.labarcade.system.Refusal;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** How much of something each player or address may use in a minute. */
public final class RateLimit {

    private static final int MAX_KEYS = 10_000;

    private final String subject;
    private final LoadingCache<String, Bucket> buckets;

    RateLimit(String subject, long burst, long perMinute) {
        this.subject = subject;
        Bandwidth limit = Bandwidth.builder()
                .capacity(burst)
                .refillGreedy(perMinute, Duration.ofMinutes(1))
                .build();
        // Nanoseconds come from a timer that setting the clock does not touch.
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MAX_KEYS)
                .executor(Runnable::run)
                .build(key -> Bucket.builder()
                        .withNanosecondPrecision()
                        .addLimit(limit)
                        .build());
    }

    /** Uses this much of the key's budget, or refuses and uses none. */
    public void take(String key, long amount) {
        ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(amount);
        if (!probe.isConsumed()) {
            throw Refusal.tooMany(subject, (int) TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1);
        }
    }

    /** Gives back what was taken for something that turned out not to count. */
    public void refund(String key, long amount) {
        buckets.get(key).addTokens(amount);
    }
}
