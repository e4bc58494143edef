package dev.labarcade.classroom;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.RateLimit;
import java.util.Optional;
import java.util.function.Supplier;

/** Limits wrong guesses at a secret. The browser pays first, so that one guesser leaves the school's address open. */
public record FailedAttempts(RateLimit ofDevice, RateLimit ofAddress) {

    /** Makes a guess, if the budgets allow another. A right one costs nothing. */
    public <T> Optional<T> attempt(Device device, Supplier<Optional<T>> guess) {
        charge(device);
        Optional<T> found = guess.get();
        if (found.isPresent()) {
            ofDevice.refund(device.hash(), 1);
            ofAddress.refund(device.address(), 1);
        }
        return found;
    }

    public void charge(Device device) {
        ofDevice.take(device.hash(), 1);
        ofAddress.take(device.address(), 1);
    }
}
