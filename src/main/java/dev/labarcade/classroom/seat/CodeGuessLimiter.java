package dev.labarcade.classroom.seat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.classroom.FailedAttemptLimiter;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.LimitFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/**
 * Limits how fast someone can guess the codes for joining a class or signing back in to one. A whole school may share
 * one network address, so the limits are designed to stop one guesser from locking out the other students.
 */
@Component
public class CodeGuessLimiter {

    private record CodeAt(String address, String code) {}

    private final FailedAttemptLimiter failedAttempts;

    /**
     * The correct class codes that have recently been used at each network address. These codes are still accepted
     * after the address has reached its limit of wrong guesses. That is safe because someone at the address already
     * knows the codes.
     */
    private final Cache<CodeAt, Boolean> inUse = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofHours(12))
            .build();

    CodeGuessLimiter(LimitFactory limits) {
        this.failedAttempts = new FailedAttemptLimiter(
                limits.rateLimit("wrong codes from this browser", 10, 10),
                limits.rateLimit("wrong codes from one address", 600, 600));
    }

    /**
     * Looks up a class by its join code. After too many wrong codes, a browser or IP address is blocked, and this
     * method throws even for a correct code.
     */
    Optional<Classroom> tryClassCode(Device device, String code, Function<String, Optional<Classroom>> lookUp) {
        // Someone at this address already knows this code, so it is not a guess. Accept it despite any block.
        if (inUse.getIfPresent(new CodeAt(device.address(), code)) != null) {
            return lookUp.apply(code);
        }
        Optional<Classroom> found = failedAttempts.attempt(device, () -> lookUp.apply(code));
        found.ifPresent(classroom -> noteKnownAt(device, classroom));
        return found;
    }

    /**
     * Lets everyone at this device's IP address use the class's join code, even if the address is blocked for too many
     * wrong guesses. Call this when someone at the address has typed the code correctly or has been shown it.
     */
    public void noteKnownAt(Device device, Classroom classroom) {
        inUse.put(new CodeAt(device.address(), classroom.code()), true);
    }

    /**
     * Records that someone typed a wrong code when signing back in to a class. Throws if they have entered too many
     * wrong codes.
     */
    void chargeWrongReturnCode(Device device) {
        failedAttempts.charge(device);
    }
}
