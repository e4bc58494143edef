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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps other people's code away from the network, the machine's files and its resources, with bubblewrap. */
public final class Sandbox {

    /** For the student's own program, and for a machine that will be thrown away. */
    public static final Sandbox NONE = new Sandbox(List.of(), false, List.of(), List.of());

    private static final String NOBODY = "65534";
    private static final int FILE_BYTES = 16 << 20;
    private static final List<String> LIMITS = List.of(
            "--as=" + RunningProcess.MAX_MEMORY, "--nproc=48", "--fsize=" + FILE_BYTES, "--nofile=128", "--core=0");

    /** What compilers and programs need. Of /etc, that is only what leads to them. */
    private static final Pattern SYSTEM =
            Pattern.compile("/(usr|s?bin|lib(32|64)?|etc/(alternatives|ld\\.so\\.cache|java.*))");

    private static final String ADVICE = """

            Other people's programs run only in a sandbox. On Linux, install bubblewrap 0.8 or later: "sudo apt install \
            bubblewrap", or "sudo dnf install bubblewrap". Ubuntu 24.04 also needs the AppArmor profile bwrap-userns-restrict. On Windows, do that inside WSL 2. Or use the Gradescope \
            autograder from the assignment's page. If you are in a throwaway container already, add --no-sandbox.""";

    private final List<String> bubblewrap;
    private final boolean asNobody;
    private final List<Path> system;
    private final List<Path> secrets;

    private Sandbox(List<String> bubblewrap, boolean asNobody, List<Path> system, List<Path> secrets) {
        this.asNobody = asNobody;
        this.bubblewrap = bubblewrap;
        this.system = system;
        this.secrets = secrets;
    }

    /**
     * A sandbox that has been seen to work. It shows nothing but the system's tools and one build folder.
     *
     * @param secrets stay hidden, as the home folder does, even if they lie among those tools
     * @throws CannotCheckException if this machine has none
     */
    public static Sandbox hiding(List<Path> secrets) throws IOException, InterruptedException {
        String bwrap = need("bwrap");
        // The limit on processes does not hold for root.
        boolean asNobody = isRoot();
        List<String> command = asNobody
                ? Stream.concat(becomeNobody().stream(), Stream.of(bwrap)).toList()
                : List.of(bwrap);
        Sandbox sandbox = new Sandbox(
                command,
                asNobody,
                systemFolders(),
                Stream.concat(secrets.stream(), Stream.of(Path.of(System.getProperty("user.home"))))
                        .map(Sandbox::real)
                        .toList());
        try (BuildFolder buildFolder = new BuildFolder(sandbox)) {
            if (buildFolder.build(List.of(need("true"))).status() != 0) {
                throw new CannotCheckException("The sandbox does not work here." + ADVICE);
            }
        }
        return sandbox;
    }

    /** For a container that will be thrown away. The program then cannot write what the checker does, if that runs as root. */
    public static Sandbox onlyAsNobody() throws IOException {
        return isRoot() ? new Sandbox(List.of(), true, List.of(), List.of()) : NONE;
    }

    private static List<String> becomeNobody() {
        return List.of(need("setpriv"), "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
    }

    private static String need(String tool) {
        return BuildFolder.findTool(tool)
                .orElseThrow(() ->
                        new CannotCheckException("There is no sandbox here: " + tool + " is not on the path." + ADVICE))
                .toString();
    }

    private static boolean isRoot() throws IOException {
        return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    }

    private static List<Path> systemFolders() throws IOException {
        try (Stream<Path> top = Files.list(Path.of("/"));
                Stream<Path> etc = Files.list(Path.of("/etc"))) {
            return Stream.concat(top, etc)
                    .filter(path -> SYSTEM.matcher(path.toString()).matches())
                    .toList();
        }
    }

    /** Nobody cannot use a tool that is installed in a private folder, such as root's own. */
    boolean canReach(Path tool) {
        return !asNobody
                || Stream.iterate(real(tool), Objects::nonNull, Path::getParent).allMatch(Sandbox::isOpenToAll);
    }

    private static boolean isOpenToAll(Path path) {
        try {
            return Files.getPosixFilePermissions(path).contains(PosixFilePermission.OTHERS_EXECUTE);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A tool that the sandbox could not start is no fault of the student's. */
    static void requireStarted(RunningProcess.Result result) {
        if (result.status() != 0 && result.errors().matches("(?s)(bwrap|prlimit|setpriv): .*")) {
            throw new CannotCheckException("The sandbox does not work here: "
                    + result.errors().lines().findFirst().orElse("") + ADVICE);
        }
    }

    /** A build, which may write in its build folder. */
    ProcessBuilder building(List<String> command, Path buildFolder, Path where) throws IOException {
        if (asNobody) {
            try (Stream<Path> files = Files.walk(buildFolder)) {
                for (Path file : files.toList()) {
                    Files.setAttribute(file, "unix:uid", Integer.valueOf(NOBODY), LinkOption.NOFOLLOW_LINKS);
                }
            }
        }
        return confine(
                List.of(),
                command,
                where,
                List.of("--bind", buildFolder.toString(), buildFolder.toString(), "--chdir", where.toString()));
    }

    /** A program, which may write only in a small folder that goes when it ends. That starts with a copy of its data files. */
    ProcessBuilder running(List<String> command, Path buildFolder, Path where) {
        String[] data = where.toFile().list();
        boolean needsItsData = !bubblewrap.isEmpty() && data != null && data.length > 0;
        return confine(
                needsItsData
                        ? List.of("/bin/sh", "-c", "cp -R \"$0\"/. . && exec \"$@\"", where.toString())
                        : List.of(),
                command,
                where,
                List.of("--ro-bind", buildFolder.toString(), buildFolder.toString(), "--chdir", "/tmp"));
    }

    private ProcessBuilder confine(List<String> first, List<String> command, Path where, List<String> buildFolder) {
        if (bubblewrap.isEmpty()) {
            return new ProcessBuilder(
                            Stream.concat(asNobody ? becomeNobody().stream() : Stream.empty(), command.stream())
                                    .toList())
                    .directory(where.toFile());
        }
        List<String> words = new ArrayList<>(bubblewrap);
        words.addAll(
                List.of("--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"));
        words.addAll(
                List.of("--proc", "/proc", "--dev", "/dev", "--size", String.valueOf(FILE_BYTES), "--tmpfs", "/tmp"));
        words.addAll(mounts(Path.of(command.get(0))));
        words.addAll(buildFolder);
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "/usr/bin/prlimit"));
        words.addAll(LIMITS);
        words.addAll(first);
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words).directory(new File("/"));
        builder.environment().clear();
        // Without the last, the C library sets aside more memory for Java's threads than the limit allows.
        builder.environment().putAll(Map.of("PATH", "/usr/bin:/bin", "LANG", "C.UTF-8", "MALLOC_ARENA_MAX", "1"));
        return builder;
    }

    /** Shows the system, and the folder that a tool is installed in, and then covers any secret among them. */
    private List<String> mounts(Path tool) {
        List<Path> shown = Stream.concat(system.stream(), installation(real(tool)))
                .distinct()
                .toList();
        List<String> mounts = new ArrayList<>();
        shown.forEach(path -> mounts.addAll(List.of("--ro-bind", path.toString(), path.toString())));
        shown.forEach(path -> mounts.addAll(covers(path)));
        if (Files.isSymbolicLink(tool) && shown.stream().noneMatch(tool::startsWith)) {
            mounts.addAll(List.of("--symlink", real(tool).toString(), tool.toString()));
        }
        return mounts;
    }

    private List<String> covers(Path shown) {
        return secrets.stream()
                .filter(secret -> secret.startsWith(real(shown)) && Files.exists(secret))
                .flatMap(secret -> {
                    String inside =
                            shown.resolve(real(shown).relativize(secret)).toString();
                    return Files.isDirectory(secret)
                            ? Stream.of("--size", "4096", "--tmpfs", inside)
                            : Stream.of("--ro-bind", "/dev/null", inside);
                })
                .toList();
    }

    /** The folder above a tool's {@code bin}, as of a JDK in /opt, unless that is one of the top folders. */
    private static Stream<Path> installation(Path tool) {
        int depth = tool.getNameCount();
        return depth > 3 && tool.getName(depth - 2).endsWith("bin") && !tool.startsWith("/usr")
                ? Stream.of(Path.of("/").resolve(tool.subpath(0, depth - 2)))
                : Stream.empty();
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath();
        }
    }
}
