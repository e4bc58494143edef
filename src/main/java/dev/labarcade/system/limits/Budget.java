package dev.labarcade.system.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.labarcade.engine.text.Text;
import dev.labarcade.system.Refusal;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;

/** How much of something each player or address may use in a minute. */
public final class Budget {

    static final int MAX_KEYS = 10_000;

    private final boolean enabled;
    private final String what;
    private final LoadingCache<String, Bucket> buckets;

    Budget(boolean enabled, String what, long burst, long perMinute) {
        this.enabled = enabled;
        this.what = what;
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
        if (enabled) {
            ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(amount);
            if (!probe.isConsumed()) {
                throw refusal(probe.getNanosToWaitForRefill());
            }
        }
    }

    /** Uses this much even if that leaves a debt: for a cost that is known only afterwards. */
    public void charge(String key, long amount) {
        if (enabled && amount > 0) {
            buckets.get(key).consumeIgnoringRateLimits(amount);
        }
    }

    /** Gives back what was taken for something that turned out not to count. */
    public void refund(String key, long amount) {
        if (enabled) {
            buckets.get(key).addTokens(amount);
        }
    }

    Refusal refusal(long nanosToWait) {
        int seconds = (int) TimeUnit.NANOSECONDS.toSeconds(nanosToWait) + 1;
        return new Refusal(
                        HttpStatus.TOO_MANY_REQUESTS,
                        "Too many " + what + ". Try again in " + Text.count(seconds, "second", "seconds") + ".")
                .retryAfter(seconds);
    }
}
