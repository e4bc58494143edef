package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.engine.text.Resources;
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

/** A folder of headers that take the place of those that a C or C++ program includes and this computer lacks. */
final class StandInHeaders {
    private static final Pattern MISSING = Pattern.compile(
            "fatal error: '?([^\\s':]+)'?(?:: No such file| file not found).*\\n.*#\\s*include\\s*([<\"])");

    /** These are replaced even on Windows, where they would wait in real time, or for a real key. */
    private static final Set<String> ALWAYS_REPLACED = Set.of("windows.h", "conio.h");

    /** Each missing header costs one more run of the compiler. */
    private static final int MAX_HEADERS = 20;

    private final BuildFolder buildFolder;
    private final Path folder;
    private final Path sourceFolder;
    private final ProgramSources sources;
    private final Set<String> names = new LinkedHashSet<>();
    private final List<String> emptyLibraries = new ArrayList<>();
    private final List<String> emptyOwnHeaders = new ArrayList<>();
    private boolean hasWindowsHeader;

    StandInHeaders(BuildFolder buildFolder, Path sourceFolder, ProgramSources sources) throws IOException {
        this.buildFolder = buildFolder;
        this.folder = buildFolder.subfolder("headers");
        this.sourceFolder = sourceFolder;
        this.sources = sources;
        // An earlier build in the same folder may have needed other headers.
        PathUtils.cleanDirectory(folder);
    }

    Path folder() {
        return folder;
    }

    Set<String> names() {
        return names;
    }

    /** Returns whether the program includes a header that was replaced or taken as empty. */
    boolean hasWindowsHeader() {
        return hasWindowsHeader;
    }

    /** Replaces this header if it is one that the checker has its own version of. */
    void replaceIfKnown(String header) throws IOException {
        String lowerCase = header.toLowerCase(Locale.ROOT);
        if (ALWAYS_REPLACED.contains(lowerCase) && ownFile(header).isEmpty()) {
            hasWindowsHeader = true;
            write(header, Resources.read("checker/" + lowerCase));
        }
    }

    /** Provides the header that the compiler did not find. Returns false if its errors are about something else. */
    boolean provideMissing(String errors) throws IOException {
        Matcher missing = MISSING.matcher(errors);
        if (!missing.find()) {
            return false;
        }
        String header = missing.group(1);
        boolean isOfALibrary = missing.group(2).equals("<");
        if (!header.matches("\\w[\\w.+-]*") || names.contains(header) || names.size() >= MAX_HEADERS) {
            if (isOfALibrary) {
                throw CannotBuildException.withoutLibrary(header);
            }
            return false;
        }
        Optional<Path> own = ownFile(header);
        if (own.isPresent()) {
            write(header, "#include \"" + sourceFolder.resolve(own.get()) + "\"\n");
            return true;
        }
        // Windows ignores letter case, so it finds <Stdio.h>.
        String lowerCase = header.toLowerCase(Locale.ROOT);
        if (!header.equals(lowerCase) && Language.isStandardHeader(lowerCase)) {
            write(header, "#include_next <" + lowerCase + ">\n");
            return true;
        }
        if (isOfALibrary && Language.isMisspeltHeader(lowerCase)) {
            throw CannotBuildException.withoutLibrary(header);
        }
        write(header, "");
        hasWindowsHeader = true;
        (isOfALibrary ? emptyLibraries : emptyOwnHeaders).add(header);
        return true;
    }

    /** Returns the headers in angle brackets that were taken as empty. */
    List<String> emptyLibraries() {
        return emptyLibraries;
    }

    /** Returns the headers in quotes that were taken as empty, such as Visual Studio's "pch.h". */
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
