package dev.labarcade.checker.process;

import dev.labarcade.engine.text.TextFileDecoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A process that the checker has started. The process is killed if it hangs or uses too much memory. */
public final class RunningProcess {

    /** A special line for {@link #typing} that closes the process's input, as Ctrl+D does in a terminal. */
    public static final String END_OF_INPUT = "^D";

    /** The memory limit in bytes for a process and its children together. It is enforced only on Linux. */
    static final long MAX_MEMORY = 1L << 30;

    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);
    private static final Duration TYPING_POLL_INTERVAL = Duration.ofMillis(10);

    /** How long to wait for the rest of a process's output after the process has ended. */
    private static final Duration DRAIN_TIME = Duration.ofMillis(300);

    private static final int MAX_ERROR_BYTES = 16_000;

    /**
     * A busy loop counts as hung once it has used a set amount of CPU time without printing. On a shared core, using 2
     * seconds of CPU time may take 16 seconds on the clock. This factor is the slowdown that the checker allows for.
     */
    private static final int GRACE_FACTOR = 8;

    /** The ways in which a process can end. */
    public enum End {
        EXITED,
        /** The process was killed because it printed nothing for too long. */
        SILENT,
        /** The process was killed because it reached its time limit, although it did not appear to hang. */
        SLOW,

        /** The process was killed because it printed too much. */
        FLOODED,
        OUT_OF_MEMORY
    }

    /**
     * How a process ended, and what it printed.
     *
     * @param longestSilence the longest pause in the output. If the process was killed during a pause, that pause is
     *     not counted.
     */
    public record Result(End end, int status, String output, String errors, Duration longestSilence) {}

    private final Process process;
    private final Runnable killOrphans;
    private final ProcessTree tree;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private Duration longestSilence = Duration.ZERO;
    private @Nullable Iterator<String> linesToType;

    RunningProcess(Process process, Runnable killOrphans) {
        this.process = process;
        this.killOrphans = killOrphans;
        this.tree = new ProcessTree(process.toHandle());
    }

    /**
     * Sets the lines to type as the process's input. Each line is sent once the process has gone quiet, and is echoed
     * in the output as it would be in a terminal.
     */
    public RunningProcess typing(List<String> lines) {
        linesToType = lines.iterator();
        return this;
    }

    /** Sends the next line to the process. Returns false if no line is left, or if the process has closed its input. */
    private boolean typeNextLine(Iterator<String> lines) {
        if (!lines.hasNext()) {
            return false;
        }
        String text = lines.next();
        byte[] line = (text + "\n").getBytes(StandardCharsets.UTF_8);
        output.writeBytes(line);
        try {
            if (text.equals(END_OF_INPUT)) {
                process.getOutputStream().close();
            } else {
                process.getOutputStream().write(line);
                process.getOutputStream().flush();
            }
            return true;
        } catch (IOException hasEnded) {
            return false;
        }
    }

    /**
     * Waits for the process to end, and kills it if it exceeds a limit.
     *
     * @param patience how long the process may go without printing anything
     * @param limit how long the process may run in all, in wall-clock time
     * @param maxBytes how much the process may print
     */
    public Result await(Duration patience, Duration limit, int maxBytes) throws InterruptedException {
        Thread outputReader = startReading(process.getInputStream(), output, maxBytes, false);
        Thread errorReader = startReading(process.getErrorStream(), errors, MAX_ERROR_BYTES, true);
        End end = watch(patience, limit, maxBytes);
        if (end != End.EXITED) {
            tree.updateDescendants();
            // Process.destroyForcibly() would also discard the output that is still in the pipes.
            process.toHandle().destroyForcibly();
        }
        tree.killDescendants();
        outputReader.join(DRAIN_TIME.toMillis());
        if (outputReader.isAlive() || end != End.EXITED) {
            killOrphans.run();
        }
        outputReader.join(DRAIN_TIME.toMillis() * 10);
        errorReader.join(DRAIN_TIME.toMillis());
        End reason = output.size() >= maxBytes ? End.FLOODED : end;
        return new Result(
                reason,
                process.waitFor(),
                TextFileDecoder.decodeAnyway(output.toByteArray()),
                TextFileDecoder.decodeAnyway(errors.toByteArray()),
                longestSilence);
    }

    /**
     * Polls the process until it exits or exceeds a limit, and returns how it ended. Time spent waiting for a CPU core
     * does not count as a pause in the output, so a busy machine does not make the process appear to hang.
     */
    private End watch(Duration patience, Duration limit, int maxBytes) throws InterruptedException {
        Duration silence = Duration.ZERO;
        long deadline = System.nanoTime() + limit.toNanos();
        long lastPoll = System.nanoTime();
        Duration cpuTime = Duration.ZERO;
        int printed = 0;
        Duration interval =
                linesToType != null && ProcessTree.CAN_DETECT_CPU_WAIT ? TYPING_POLL_INTERVAL : POLL_INTERVAL;
        while (!process.waitFor(interval.toMillis(), TimeUnit.MILLISECONDS)) {
            tree.updateDescendants();
            Duration newCpuTime = tree.cpuTime().minus(cpuTime);
            cpuTime = cpuTime.plus(newCpuTime);
            Duration elapsed = Duration.ofNanos(System.nanoTime() - lastPoll);
            lastPoll += elapsed.toNanos();
            boolean isAsleep = (newCpuTime.isZero() || newCpuTime.isNegative()) && !tree.isDelayed();
            if (isAsleep) {
                silence = silence.plus(interval);
            } else if (!newCpuTime.isNegative()) {
                silence = silence.plus(Collections.min(List.of(newCpuTime, elapsed)));
            }
            if (output.size() > printed) {
                printed = output.size();
                longestSilence = Collections.max(List.of(longestSilence, silence));
                silence = Duration.ZERO;
            }
            boolean isWaitingForInput = printed > 0 && isAsleep && !silence.isZero();
            if (linesToType != null && isWaitingForInput && !typeNextLine(linesToType)) {
                // The process seems to be waiting for input, but no more can be sent. A process that is exiting looks
                // just as idle, so wait a moment before reporting a hang.
                return process.waitFor(interval.toMillis(), TimeUnit.MILLISECONDS) ? End.EXITED : End.SILENT;
            }
            if (printed >= maxBytes) {
                return End.FLOODED;
            }
            if (tree.residentBytes() > MAX_MEMORY) {
                return End.OUT_OF_MEMORY;
            }
            if (silence.compareTo(patience) >= 0) {
                return End.SILENT;
            }
            // A hang is detected by a long silence, but time spent waiting for a CPU core does not count as silence. So
            // on a busy machine, a hung process may reach the deadline before its hang is detected. Extend the
            // deadline, so that the process is reported as SILENT (hung) rather than SLOW.
            long grace = silence.isZero() ? 0 : GRACE_FACTOR * patience.toNanos();
            if (lastPoll > deadline + grace) {
                return End.SLOW;
            }
        }
        longestSilence = Collections.max(List.of(longestSilence, silence));
        return End.EXITED;
    }

    /**
     * Starts a thread that copies one of the process's streams into a buffer.
     *
     * @param keepsTail what to do when the buffer reaches {@code maxBytes}: if true, drop the middle of the text and go
     *     on reading; if false, kill the process
     */
    private Thread startReading(InputStream from, ByteArrayOutputStream to, int maxBytes, boolean keepsTail) {
        Thread thread = new Thread(() -> {
            byte[] buffer = new byte[8_192];
            try (from) {
                for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
                    if (keepsTail && to.size() >= maxBytes) {
                        // Drops the middle of the text. The start is kept because it has a compiler's first error, and
                        // the end is kept because it has a crashed program's error.
                        byte[] start = Arrays.copyOf(to.toByteArray(), maxBytes / 2);
                        to.reset();
                        to.writeBytes(start);
                    }
                    to.write(buffer, 0, count);
                    if (!keepsTail && to.size() >= maxBytes) {
                        process.toHandle().destroyForcibly();
                        return;
                    }
                }
            } catch (IOException closed) {
                // The stream was closed because the process was stopped. The text read so far stays in the buffer.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
