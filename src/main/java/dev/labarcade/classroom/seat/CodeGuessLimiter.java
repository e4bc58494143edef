package dev.labarcade.classroom.seat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.classroom.FailedAttempts;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.LimitFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Slows down the guessing of codes, without letting one guesser keep a whole school out. */
@Component
public class CodeGuessLimiter {

    private record CodeAt(String address, String code) {}

    private final FailedAttempts failedAttempts;

    /**
     * The class codes that are already known at each network address. These codes are accepted there even when the
     * address has used up its guesses, because accepting them tells a guesser almost nothing.
     */
    private final Cache<CodeAt, Boolean> inUse = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofHours(12))
            .build();

    CodeGuessLimiter(LimitFactory limits) {
        this.failedAttempts = new FailedAttempts(
                limits.rateLimit("wrong codes from this browser", 10, 10),
                limits.rateLimit("wrong codes from one address", 600, 600));
    }

    /**
     * Looks up a class by its code. The look-up counts as a guess unless the code is already known at the device's
     * network address.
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
     * Records that the class's code is known at the device's network address. The projector page calls this too,
     * because students usually share the teacher's address, and their code then works before anyone has joined.
     */
    public void noteKnownAt(Device device, Classroom classroom) {
        inUse.put(new CodeAt(device.address(), classroom.code()), true);
    }

    /**
     * Counts a wrong return code against the limits. A correct return code is never limited, because return codes are
     * too long to guess.
     */
    void chargeWrongReturnCode(Device device) {
        failedAttempts.charge(device);
    }
}
