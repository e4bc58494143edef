package dev.labarcade.checker.process;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures the CPU time and memory that a process and its descendants use together. */
public final class ProcessTree {

    /**
     * True if the operating system reveals whether a process is asleep or is waiting for a CPU core. Only Linux does.
     */
    public static final boolean CAN_DETECT_CPU_WAIT =
            !BuildFolder.ON_WINDOWS && new File("/proc/self/task").isDirectory();

    private static final Pattern RESIDENT_MEMORY = Pattern.compile("VmRSS:\\s*(\\d+) kB");
    private static final Pattern DELAYED_STATE = Pattern.compile("(?m)^State:\\s*[RDT]");

    private final ProcessHandle root;
    private final Set<ProcessHandle> descendants = new HashSet<>();

    ProcessTree(ProcessHandle root) {
        this.root = root;
    }

    /**
     * Adds the root's current descendants to this tree. Call this method often, because a process can no longer be
     * found once its parent has exited.
     */
    void updateDescendants() {
        root.descendants().forEach(descendants::add);
    }

    void killDescendants() {
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    Duration cpuTime() {
        return members()
                .flatMap(member -> member.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Returns the memory in use, or 0 if this system is not Linux. */
    long residentBytes() {
        return members().mapToLong(ProcessTree::residentBytesOf).sum();
    }

    private static long residentBytesOf(ProcessHandle member) {
        Matcher resident = RESIDENT_MEMORY.matcher(readProcFile(member, "status"));
        return resident.find() ? Long.parseLong(resident.group(1)) * 1024 : 0;
    }

    /**
     * Returns whether any thread is waiting for a CPU core, waiting for the disk, or suspended. Such a thread uses no
     * CPU time, but must not be mistaken for a thread that is waiting for input.
     */
    boolean isDelayed() {
        return CAN_DETECT_CPU_WAIT && members().anyMatch(ProcessTree::hasDelayedThread);
    }

    private static boolean hasDelayedThread(ProcessHandle member) {
        String[] threads = new File("/proc/" + member.pid() + "/task").list();
        if (threads == null) {
            return false;
        }
        for (String thread : threads) {
            String status = readProcFile(member, "task/" + thread + "/status");
            if (DELAYED_STATE.matcher(status).find()) {
                return true;
            }
        }
        return false;
    }

    private Stream<ProcessHandle> members() {
        return Stream.concat(Stream.of(root), descendants.stream());
    }

    /**
     * Returns the content of a file under /proc/PID, or an empty string if the file cannot be read or this is not
     * Linux.
     */
    static String readProcFile(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", String.valueOf(process.pid()), file), StandardCharsets.ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
