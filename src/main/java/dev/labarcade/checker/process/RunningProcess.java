package dev.labarcade.checker.process;

import dev.labarcade.engine.text.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One process under way. It is watched, so that it can neither hang the checker nor fill its memory. */
public final class RunningProcess {

    /** Whether the system tells a process that is waiting for a core from one that is asleep. Only Linux does. */
    public static final boolean SEES_WAITING = !BuildFolder.ON_WINDOWS && new File("/proc/self/task").isDirectory();

    /** Typing this line ends the input, as Ctrl+D does. */
    public static final String END_OF_INPUT = "^D";

    /** For a process and its children together. Only Linux tells how much they have. */
    static final long MAX_MEMORY = 1L << 30;

    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");
    private static final Pattern KEPT_WAITING = Pattern.compile("(?m)^State:\\s*[RDT]");
    private static final Duration TICK = Duration.ofMillis(100);
    private static final Duration TYPING_TICK = Duration.ofMillis(10);
    private static final Duration LAST_WORDS = Duration.ofMillis(300);
    private static final int MAX_ERROR_BYTES = 16_000;

    /** A silent process gets this many times its patience beyond the limit. A tenth of a core then shows a hang. */
    private static final int EXTRA_PATIENCE = 8;

    public enum End {
        EXITED,
        /** It was stopped after printing nothing for too long. */
        SILENT,
        /** It was stopped while still printing now and then. */
        SLOW,
        FLOODED,
        OUT_OF_MEMORY
    }

    /**
     * What a process did.
     *
     * @param longestSilence the longest wait after which it still printed or ended
     */
    public record Result(End end, int status, String output, String errors, Duration longestSilence) {}

    private final Process process;
    private final Runnable stopOrphans;
    private final Set<ProcessHandle> children = new HashSet<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private Duration longestSilence = Duration.ZERO;
    private @Nullable Iterator<String> toType;

    RunningProcess(Process process, Runnable stopOrphans) {
        this.process = process;
        this.stopOrphans = stopOrphans;
    }

    /** Has these lines typed, each when the process has gone quiet, and shown in its output as a console shows them. */
    public RunningProcess typing(List<String> lines) {
        toType = lines.iterator();
        return this;
    }

    /** Returns false if there is no line left. */
    private boolean typeALine(Iterator<String> lines) {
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
     * Waits for the process to end, or ends it.
     *
     * @param patience how long it may print nothing
     * @param limit how long it may go on printing, by the clock
     */
    public Result await(Duration patience, Duration limit, int maxBytes) throws InterruptedException {
        Thread printing = copy(process.getInputStream(), output, maxBytes, false);
        Thread complaining = copy(process.getErrorStream(), errors, MAX_ERROR_BYTES, true);
        End end = watch(patience, limit, maxBytes);
        stop(end != End.EXITED);
        printing.join(LAST_WORDS.toMillis());
        if (printing.isAlive() || end != End.EXITED) {
            stopOrphans.run();
        }
        printing.join(LAST_WORDS.toMillis() * 10);
        complaining.join(LAST_WORDS.toMillis());
        End reason = output.size() >= maxBytes ? End.FLOODED : end;
        return new Result(
                reason,
                process.waitFor(),
                TextFiles.decodeAnyway(output.toByteArray()),
                TextFiles.decodeAnyway(errors.toByteArray()),
                longestSilence);
    }

    /** Silence is counted in the time that the process has had, which on a busy machine is less than what the clock says. */
    private End watch(Duration patience, Duration limit, int maxBytes) throws InterruptedException {
        Duration silence = Duration.ZERO;
        long deadline = System.nanoTime() + limit.toNanos();
        long lastLook = System.nanoTime();
        Duration worked = Duration.ZERO;
        int printed = 0;
        Duration tick = toType != null && SEES_WAITING ? TYPING_TICK : TICK;
        while (!process.waitFor(tick.toMillis(), TimeUnit.MILLISECONDS)) {
            process.descendants().forEach(children::add);
            Duration more = workDone().minus(worked);
            worked = worked.plus(more);
            Duration passed = Duration.ofNanos(System.nanoTime() - lastLook);
            lastLook += passed.toNanos();
            boolean isAsleep =
                    (more.isZero() || more.isNegative()) && family().noneMatch(RunningProcess::isKeptWaiting);
            if (isAsleep) {
                silence = silence.plus(tick);
            } else if (!more.isNegative()) {
                silence = silence.plus(Collections.min(List.of(more, passed)));
            }
            if (output.size() > printed) {
                printed = output.size();
                longestSilence = Collections.max(List.of(longestSilence, silence));
                silence = Duration.ZERO;
            }
            if (toType != null && printed > 0 && isAsleep && !silence.isZero() && !typeALine(toType)) {
                return End.SILENT;
            }
            if (printed >= maxBytes) {
                return End.FLOODED;
            }
            if (family().mapToLong(RunningProcess::memoryOf).sum() > MAX_MEMORY) {
                return End.OUT_OF_MEMORY;
            }
            if (silence.compareTo(patience) >= 0) {
                return End.SILENT;
            }
            // A silent process gets longer, or one that hangs on a busy machine would pass for slow.
            if (lastLook > deadline + (silence.isZero() ? 0 : EXTRA_PATIENCE * patience.toNanos())) {
                return End.SLOW;
            }
        }
        longestSilence = Collections.max(List.of(longestSilence, silence));
        return End.EXITED;
    }

    private Stream<ProcessHandle> family() {
        return Stream.concat(Stream.of(process.toHandle()), children.stream());
    }

    private static long memoryOf(ProcessHandle member) {
        Matcher resident = RESIDENT.matcher(BuildFolder.factsOf(member, "status"));
        return resident.find() ? Long.parseLong(resident.group(1)) * 1024 : 0;
    }

    /** Whether a process has a thread that is ready to run, waiting for the disk or suspended. */
    private static boolean isKeptWaiting(ProcessHandle member) {
        String[] threads = SEES_WAITING ? new File("/proc/" + member.pid() + "/task").list() : null;
        for (String thread : threads == null ? new String[0] : threads) {
            if (KEPT_WAITING
                    .matcher(BuildFolder.factsOf(member, "task/" + thread + "/status"))
                    .find()) {
                return true;
            }
        }
        return false;
    }

    private Duration workDone() {
        return family().flatMap(each -> each.info().totalCpuDuration().stream()).reduce(Duration.ZERO, Duration::plus);
    }

    /** By its handle, since {@link Process#destroyForcibly} would also throw away what is still in the pipes. */
    private void stop(boolean isRunning) {
        if (isRunning) {
            process.descendants().forEach(children::add);
            process.toHandle().destroyForcibly();
        }
        children.forEach(ProcessHandle::destroyForcibly);
    }

    /** Keeps the start of a stream. Past the limit it either keeps the end too, or stops the process. */
    private Thread copy(InputStream from, ByteArrayOutputStream to, int maxBytes, boolean keepsTheEnd) {
        Thread thread = new Thread(() -> {
            byte[] buffer = new byte[8_192];
            try (from) {
                for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
                    if (keepsTheEnd && to.size() >= maxBytes) {
                        // Its start has a compiler's first errors, and its end a crash's last words.
                        byte[] start = Arrays.copyOf(to.toByteArray(), maxBytes / 2);
                        to.reset();
                        to.writeBytes(start);
                    }
                    to.write(buffer, 0, count);
                    if (!keepsTheEnd && to.size() >= maxBytes) {
                        process.toHandle().destroyForcibly();
                        return;
                    }
                }
            } catch (IOException closed) {
                // The process has been stopped, and what it printed until then is kept.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
