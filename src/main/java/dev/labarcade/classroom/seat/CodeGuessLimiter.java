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

    /** Class codes that were right at an address. Going on accepting those there tells a guesser next to nothing. */
    private final Cache<CodeAt, Boolean> inUse = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofHours(12))
            .build();

    CodeGuessLimiter(LimitFactory limits) {
        this.failedAttempts = new FailedAttempts(
                limits.budget("wrong codes from this browser", 10, 10),
                limits.budget("wrong codes from one address", 600, 600));
    }

    /** Looks a class code up. That counts as a guess, unless the code is known at this address. */
    Optional<Classroom> tryClassCode(Device device, String code, Function<String, Optional<Classroom>> lookUp) {
        if (inUse.getIfPresent(new CodeAt(device.address(), code)) != null) {
            return lookUp.apply(code);
        }
        Optional<Classroom> found = failedAttempts.attempt(device, () -> lookUp.apply(code));
        found.ifPresent(classroom -> noteKnownAt(device, classroom));
        return found;
    }

    /** Also for the teacher's address, which is likely the students' too: the code then holds before anyone has joined. */
    public void noteKnownAt(Device device, Classroom classroom) {
        inUse.put(new CodeAt(device.address(), classroom.code()), true);
    }

    /** A return code is too long to guess at any rate, so a right one is never held up. */
    void chargeWrongReturnCode(Device device) {
        failedAttempts.charge(device);
    }
}
