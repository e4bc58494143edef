package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Takes several measurements in turn, round after round, so that changes in the machine's speed affect all of them
 * alike.
 */
final class Figures {

    private static final Duration PAUSE = Duration.ofMillis(5);

    private final Map<String, DoubleSupplier> measurements = new LinkedHashMap<>();
    private final Map<String, List<Double>> values = new LinkedHashMap<>();

    Figures of(String name, DoubleSupplier measurement) {
        measurements.put(name, measurement);
        return this;
    }

    /** Runs the warm-up rounds and then the measured rounds, and prints each median with its spread. */
    Figures take(int warmUps, int rounds, String unit) {
        for (int round = -Mode.pick(warmUps, 0); round < Mode.pick(rounds, 1); round++) {
            for (Map.Entry<String, DoubleSupplier> measurement : measurements.entrySet()) {
                double value = measurement.getValue().getAsDouble();
                if (round >= 0) {
                    values.computeIfAbsent(measurement.getKey(), name -> new ArrayList<>())
                            .add(value);
                }
            }
        }
        values.forEach((name, all) -> print(name, all, unit));
        return this;
    }

    /** Prints the median of the ratios within each round. */
    Figures ratio(String name, String base) {
        List<Double> ratios = IntStream.range(0, values.get(name).size())
                .mapToObj(
                        round -> values.get(name).get(round) / values.get(base).get(round))
                .toList();
        print(name + " / " + base, ratios, "");
        return this;
    }

    static void print(String name, List<Double> all, String unit) {
        List<Double> sorted = all.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "  %-52s %9.2f %-8s (%.2f to %.2f)%n",
                name,
                sorted.get(sorted.size() / 2),
                unit,
                sorted.get(0),
                sorted.get(sorted.size() - 1));
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /**
     * Returns the median time of a request that must succeed. The database writer spaces out its commits, so this
     * method pauses before each request to avoid measuring that delay.
     */
    static double medianMillis(int times, Supplier<Reply> request) {
        return DoubleStream.generate(() -> {
                    LockSupport.parkNanos(PAUSE.toNanos());
                    return millis(() -> assertThat(request.get().status()).isEqualTo(200));
                })
                .limit(times)
                .sorted()
                .toArray()[times / 2];
    }

    /** Returns the peak resident memory of a process, or 0 if the process has ended. */
    static double peakMegabytes(Process process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) / 1_024.0 : 0;
        } catch (IOException ended) {
            return 0;
        }
    }
}
