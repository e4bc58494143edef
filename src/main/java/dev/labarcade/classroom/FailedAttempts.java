package dev.labarcade.classroom;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.limits.RateLimit;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Limits wrong guesses at a code or a key, both per browser and per network address. The browser's limit is charged
 * first, so that a single guesser cannot use up the limit of an address that a whole school shares.
 */
public record FailedAttempts(RateLimit ofDevice, RateLimit ofAddress) {

    /**
     * Runs the guess, or throws if a limit is used up. A guess that finds something does not count against the limits.
     */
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
