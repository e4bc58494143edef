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
     * Looks up a class by its code, subject to the limits on wrong guesses. The limits do not apply to a correct code
     * that has recently been used at the device's network address.
     */
    Optional<Classroom> tryClassCode(Device device, String code, Function<String, Optional<Classroom>> lookUp) {
        if (inUse.getIfPresent(new CodeAt(device.address(), code)) != null) {
            return lookUp.apply(code);
        }
        Optional<Classroom> found = failedAttempts.attempt(device, () -> lookUp.apply(code));
        found.ifPresent(classroom -> noteKnownAt(device, classroom));
        return found;
    }

    /**
     * Lets every device at this device's network address use the class's code, even if someone at that address has made
     * too many wrong guesses. For example, this method is called when the teacher opens the projector page, so that the
     * students in the room can join.
     */
    public void noteKnownAt(Device device, Classroom classroom) {
        inUse.put(new CodeAt(device.address(), classroom.code()), true);
    }

    /**
     * Records a wrong guess at a "return code", the code with which a student signs back in to a class. Too many wrong
     * guesses never cause a correct return code to be refused, because return codes are too long to guess.
     */
    void chargeWrongReturnCode(Device device) {
        failedAttempts.charge(device);
    }
}
