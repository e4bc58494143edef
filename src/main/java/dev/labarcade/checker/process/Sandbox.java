package dev.labarcade.checker.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps students' code away from the network and this machine's files, and limits the resources that the code may use.
 * The isolation is done by the Linux tool bubblewrap.
 */
public final class Sandbox {

    /** Applies no restrictions. It is used when students check their own programs, and on disposable machines. */
    public static final Sandbox NONE = new Sandbox(List.of(), false, List.of(), List.of());

    private static final String NOBODY_ID = "65534";
    private static final int MAX_FILE_BYTES = 16 << 20;
    private static final List<String> LIMITS = List.of(
            "--as=" + RunningProcess.MAX_MEMORY, "--nproc=48", "--fsize=" + MAX_FILE_BYTES, "--nofile=128", "--core=0");

    /**
     * Matches the system paths that compilers and programs need. Under /etc, only Java's configuration and the entries
     * that locate tools and libraries are matched.
     */
    private static final Pattern SYSTEM_FOLDER =
            Pattern.compile("/(usr|s?bin|lib(32|64)?|etc/(alternatives|ld\\.so\\.cache|java.*))");

    private static final String ADVICE = """

            Other people's programs run only in a sandbox. On Linux, install bubblewrap 0.8 or later: "sudo apt install \
            bubblewrap", or "sudo dnf install bubblewrap". Ubuntu 24.04 also needs the AppArmor profile bwrap-userns-restrict. On Windows, do that inside WSL 2. Or use the Gradescope \
            autograder from the assignment's page. If you are in a throwaway container already, add --no-sandbox.""";

    /** The command that starts bubblewrap, or an empty list if bubblewrap is not used. */
    private final List<String> bubblewrap;

    private final boolean asNobody;
    private final List<Path> systemFolders;
    private final List<Path> hiddenPaths;

    private Sandbox(List<String> bubblewrap, boolean asNobody, List<Path> systemFolders, List<Path> hiddenPaths) {
        this.asNobody = asNobody;
        this.bubblewrap = bubblewrap;
        this.systemFolders = systemFolders;
        this.hiddenPaths = hiddenPaths;
    }

    /**
     * Creates a sandbox in which only the system's tools and one build folder are visible, and tests that it works.
     *
     * @param hiddenPaths paths that must stay hidden even if they are inside a visible system folder. The user's home
     *     folder is always hidden.
     * @throws CannotCheckException if bubblewrap is missing or does not work on this machine
     */
    public static Sandbox create(List<Path> hiddenPaths) throws IOException, InterruptedException {
        String bwrap = requireTool("bwrap");
        // The sandbox limits the number of processes, but Linux exempts root from that limit. So if the checker runs as
        // root, the sandbox runs as the user "nobody".
        boolean asNobody = isRoot();
        List<String> command = asNobody
                ? Stream.concat(switchToNobodyCommand().stream(), Stream.of(bwrap))
                        .toList()
                : List.of(bwrap);
        Path home = Path.of(System.getProperty("user.home"));
        List<Path> hidden = Stream.concat(hiddenPaths.stream(), Stream.of(home))
                .map(Sandbox::realPath)
                .toList();
        Sandbox sandbox = new Sandbox(command, asNobody, findSystemFolders(), hidden);
        try (BuildFolder buildFolder = new BuildFolder(sandbox)) {
            if (buildFolder.runBuildTool(List.of(requireTool("true"))).status() != 0) {
                throw new CannotCheckException("The sandbox does not work here." + ADVICE);
            }
        }
        return sandbox;
    }

    /**
     * Returns a sandbox that does not use bubblewrap, for use inside a disposable container. If the checker runs as
     * root, programs run as the user {@code nobody}, so that they cannot overwrite the checker's files.
     */
    public static Sandbox onlyAsNobody() throws IOException {
        return isRoot() ? new Sandbox(List.of(), true, List.of(), List.of()) : NONE;
    }

    private static List<String> switchToNobodyCommand() {
        return List.of(requireTool("setpriv"), "--reuid=" + NOBODY_ID, "--regid=" + NOBODY_ID, "--clear-groups");
    }

    private static String requireTool(String tool) {
        return SearchPath.findFirst(tool)
                .orElseThrow(() ->
                        new CannotCheckException("There is no sandbox here: " + tool + " is not on the path." + ADVICE))
                .toString();
    }

    private static boolean isRoot() throws IOException {
        return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    }

    private static List<Path> findSystemFolders() throws IOException {
        try (Stream<Path> top = Files.list(Path.of("/"));
                Stream<Path> etc = Files.list(Path.of("/etc"))) {
            return Stream.concat(top, etc)
                    .filter(path -> SYSTEM_FOLDER.matcher(path.toString()).matches())
                    .toList();
        }
    }

    /**
     * Returns whether the sandbox's user may run a tool. The user {@code nobody} cannot run a tool that is installed in
     * a private folder, such as root's home folder.
     */
    boolean canReach(Path tool) {
        return !asNobody
                || Stream.iterate(realPath(tool), Objects::nonNull, Path::getParent)
                        .allMatch(Sandbox::isOpenToAll);
    }

    private static boolean isOpenToAll(Path path) {
        try {
            return Files.getPosixFilePermissions(path).contains(PosixFilePermission.OTHERS_EXECUTE);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * Throws {@link CannotCheckException} if the result shows that the sandbox itself failed to start a tool, so that
     * the student is not blamed for the failure.
     */
    static void requireStarted(RunningProcess.Result result) {
        if (result.status() != 0 && result.errors().matches("(?s)(bwrap|prlimit|setpriv): .*")) {
            throw new CannotCheckException("The sandbox does not work here: "
                    + result.errors().lines().findFirst().orElse("") + ADVICE);
        }
    }

    /** Prepares the process for a build tool, which may write anywhere in the build folder. */
    ProcessBuilder prepareBuild(List<String> command, Path buildFolder, Path workingFolder) throws IOException {
        if (asNobody) {
            try (Stream<Path> files = Files.walk(buildFolder)) {
                for (Path file : files.toList()) {
                    Files.setAttribute(file, "unix:uid", Integer.valueOf(NOBODY_ID), LinkOption.NOFOLLOW_LINKS);
                }
            }
        }
        return confine(
                List.of(),
                command,
                workingFolder,
                List.of("--bind", buildFolder.toString(), buildFolder.toString(), "--chdir", workingFolder.toString()));
    }

    /**
     * Prepares the process for a student's program. Under bubblewrap, the program may write only in a small temporary
     * folder. That folder starts with a copy of the program's data files, and disappears when the program ends.
     */
    ProcessBuilder prepareRun(List<String> command, Path buildFolder, Path workingFolder) {
        String[] data = workingFolder.toFile().list();
        boolean mustCopyData = !bubblewrap.isEmpty() && data != null && data.length > 0;
        List<String> wrapper = mustCopyData
                ? List.of("/bin/sh", "-c", "cp -R \"$0\"/. . && exec \"$@\"", workingFolder.toString())
                : List.of();
        return confine(
                wrapper,
                command,
                workingFolder,
                List.of("--ro-bind", buildFolder.toString(), buildFolder.toString(), "--chdir", "/tmp"));
    }

    private ProcessBuilder confine(
            List<String> wrapper, List<String> command, Path workingFolder, List<String> folderOptions) {
        if (bubblewrap.isEmpty()) {
            List<String> words = new ArrayList<>(asNobody ? switchToNobodyCommand() : List.of());
            words.addAll(command);
            return new ProcessBuilder(words).directory(workingFolder.toFile());
        }
        List<String> words = new ArrayList<>(bubblewrap);
        words.addAll(
                List.of("--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"));
        words.addAll(List.of(
                "--proc", "/proc", "--dev", "/dev", "--size", String.valueOf(MAX_FILE_BYTES), "--tmpfs", "/tmp"));
        words.addAll(mountOptions(Path.of(command.get(0))));
        words.addAll(folderOptions);
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "/usr/bin/prlimit"));
        words.addAll(LIMITS);
        words.addAll(wrapper);
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words).directory(new File("/"));
        builder.environment().clear();
        // Without MALLOC_ARENA_MAX, the C library reserves so much memory for a Java program's threads that the program
        // exceeds the sandbox's memory limit.
        builder.environment().putAll(Map.of("PATH", "/usr/bin:/bin", "LANG", "C.UTF-8", "MALLOC_ARENA_MAX", "1"));
        return builder;
    }

    /**
     * Returns the bubblewrap options that make the system folders and the installation folder of {@code tool} visible.
     * Paths listed in {@link #hiddenPaths} stay hidden.
     */
    private List<String> mountOptions(Path tool) {
        List<Path> visible = Stream.concat(systemFolders.stream(), installationFolder(realPath(tool)).stream())
                .distinct()
                .toList();
        List<String> options = new ArrayList<>();
        visible.forEach(path -> options.addAll(List.of("--ro-bind", path.toString(), path.toString())));
        visible.forEach(path -> options.addAll(hidingOptions(path)));
        if (Files.isSymbolicLink(tool) && visible.stream().noneMatch(tool::startsWith)) {
            options.addAll(List.of("--symlink", realPath(tool).toString(), tool.toString()));
        }
        return options;
    }

    /**
     * Returns the bubblewrap options that hide the {@link #hiddenPaths} inside a visible folder. Each hidden path is
     * covered with an empty folder or an empty file.
     */
    private List<String> hidingOptions(Path visibleFolder) {
        Path realFolder = realPath(visibleFolder);
        List<String> options = new ArrayList<>();
        for (Path hidden : hiddenPaths) {
            if (!hidden.startsWith(realFolder) || !Files.exists(hidden)) {
                continue;
            }
            String mountPoint =
                    visibleFolder.resolve(realFolder.relativize(hidden)).toString();
            if (Files.isDirectory(hidden)) {
                options.addAll(List.of("--size", "4096", "--tmpfs", mountPoint));
            } else {
                options.addAll(List.of("--ro-bind", "/dev/null", mountPoint));
            }
        }
        return options;
    }

    /**
     * Returns the folder in which a tool is installed, such as /opt/jdk for /opt/jdk/bin/java. The sandbox makes this
     * folder visible to students' code. Returns empty for a top-level folder such as /opt, because showing it would
     * reveal too much. Also returns empty for a tool under /usr, because /usr is always visible.
     */
    private static Optional<Path> installationFolder(Path tool) {
        int depth = tool.getNameCount();
        if (depth <= 3 || tool.startsWith("/usr")) {
            return Optional.empty();
        }
        boolean isInBinFolder = tool.getName(depth - 2).endsWith("bin");
        return isInBinFolder ? Optional.of(Path.of("/").resolve(tool.subpath(0, depth - 2))) : Optional.empty();
    }

    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath();
        }
    }
}
