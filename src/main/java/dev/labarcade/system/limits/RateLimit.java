package dev.labarcade.system.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.labarcade.system.RequestRefusedException;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Limits how much of something, such as commands or sign-in attempts, each player or address may use per minute. */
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
        // Nanosecond precision makes the buckets use System.nanoTime(), which is not affected when someone sets the
        // system clock.
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MAX_KEYS)
                .executor(Runnable::run)
                .build(key -> Bucket.builder()
                        .withNanosecondPrecision()
                        .addLimit(limit)
                        .build());
    }

    /**
     * Deducts the amount from the allowance of the client with the given key.
     *
     * @throws RequestRefusedException if too little of the allowance is left, in which case nothing is deducted
     */
    public void take(String key, long amount) {
        ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(amount);
        if (!probe.isConsumed()) {
            throw RequestRefusedException.tooMany(
                    subject, (int) TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1);
        }
    }

    /** Gives an amount that {@link #take} deducted back to the client's allowance. */
    public void refund(String key, long amount) {
        buckets.get(key).addTokens(amount);
    }
}
