package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.engine.text.ClasspathResources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** Writes substitutes for the headers that a C or C++ program includes but this computer does not have. */
final class StandInHeaders {
    private static final Pattern MISSING_HEADER = Pattern.compile(
            "fatal error: '?([^\\s':]+)'?(?:: No such file| file not found).*\\n.*#\\s*include\\s*([<\"])");

    /** Headers that are replaced even on Windows, because their real functions would sleep or wait for a key press. */
    private static final Set<String> ALWAYS_REPLACED = Set.of("windows.h", "conio.h");

    /**
     * The most substitute headers to write for one program. There is a limit because the compiler reports one missing
     * header at a time, and must be run again for each.
     */
    private static final int MAX_HEADERS = 20;

    private final BuildFolder buildFolder;
    private final Path folder;
    private final Path sourceFolder;
    private final ProgramSources sources;
    private final Set<String> names = new LinkedHashSet<>();
    private final List<String> emptyLibraryHeaders = new ArrayList<>();
    private final List<String> emptyOwnHeaders = new ArrayList<>();
    private boolean needsPrelude;

    StandInHeaders(BuildFolder buildFolder, Path sourceFolder, ProgramSources sources) throws IOException {
        this.buildFolder = buildFolder;
        this.folder = buildFolder.subfolder("headers");
        this.sourceFolder = sourceFolder;
        this.sources = sources;
        // The folder is emptied because an earlier build may have left other substitute headers in it.
        PathUtils.cleanDirectory(folder);
    }

    Path folder() {
        return folder;
    }

    Set<String> names() {
        return names;
    }

    /**
     * Returns whether the program needs the Visual Studio compatibility code in {@link VisualStudioPrelude}. The
     * checker assumes so once it has written its own windows.h or conio.h. It also assumes so after writing an empty
     * file in place of a missing header, because that header may belong to Visual Studio.
     */
    boolean needsPrelude() {
        return needsPrelude;
    }

    /**
     * Writes the checker's own version of the header, if the header is windows.h or conio.h. Does nothing if the
     * student has a file of that name.
     */
    void replaceIfKnown(String header) throws IOException {
        String lowerCase = header.toLowerCase(Locale.ROOT);
        if (ALWAYS_REPLACED.contains(lowerCase) && ownFile(header).isEmpty()) {
            needsPrelude = true;
            write(header, ClasspathResources.read("checker/" + lowerCase));
        }
    }

    /**
     * Writes a substitute for the header that the compiler's errors report as missing.
     *
     * @return whether a substitute was written, so that compiling again may succeed
     */
    boolean provideMissing(String errors) throws IOException {
        Matcher missing = MISSING_HEADER.matcher(errors);
        if (!missing.find()) {
            return false;
        }
        String header = missing.group(1);
        boolean isLibraryHeader = missing.group(2).equals("<");
        boolean isPlainName = header.matches("\\w[\\w.+-]*");
        if (!isPlainName || names.contains(header) || names.size() >= MAX_HEADERS) {
            if (isLibraryHeader) {
                throw CannotBuildException.withoutLibrary(header);
            }
            return false;
        }
        Optional<Path> own = ownFile(header);
        if (own.isPresent()) {
            write(header, "#include \"" + sourceFolder.resolve(own.get()) + "\"\n");
            return true;
        }
        // Windows ignores the case of file names, so a program written there may include <Stdio.h> for <stdio.h>.
        String lowerCase = header.toLowerCase(Locale.ROOT);
        if (!header.equals(lowerCase) && Language.isStandardHeader(lowerCase)) {
            write(header, "#include_next <" + lowerCase + ">\n");
            return true;
        }
        if (isLibraryHeader && Language.isMisspeltHeader(lowerCase)) {
            throw CannotBuildException.withoutLibrary(header);
        }
        write(header, "");
        needsPrelude = true;
        if (isLibraryHeader) {
            emptyLibraryHeaders.add(header);
        } else {
            emptyOwnHeaders.add(header);
        }
        return true;
    }

    /**
     * Returns the library headers that the program includes but this computer lacks, as in {@code #include
     * <graphics.h>}. The checker has written an empty file in place of each one.
     */
    List<String> emptyLibraryHeaders() {
        return emptyLibraryHeaders;
    }

    /**
     * Returns the missing headers that were replaced by empty files and that the program includes with quotes, as in
     * #include "pch.h".
     */
    List<String> emptyOwnHeaders() {
        return emptyOwnHeaders;
    }

    private Optional<Path> ownFile(String header) {
        return sources.all().stream()
                .filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(header))
                .findFirst();
    }

    private void write(String header, String text) throws IOException {
        names.add(header);
        buildFolder.write(folder.resolve(header), text);
    }
}
