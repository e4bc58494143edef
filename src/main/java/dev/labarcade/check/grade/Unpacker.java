package dev.labarcade.check.grade;

import dev.labarcade.check.run.Language;
import dev.labarcade.check.run.Sources;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Reads the source files of one submission into memory, out of any zips, and within limits. */
final class Unpacker {

    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_BYTES = 200_000_000;
    private static final int MAX_SOURCE_BYTES = 5_000_000;
    private static final int MAX_ZIPS_DEEP = 3;
    private static final int MAX_FOLDERS_DEEP = 30;
    private static final String TOO_MANY = "it has more than 10,000 files and folders";
    private static final int MAX_NAMED = 3;
    private static final Pattern UNFIT_FOR_A_NAME = Pattern.compile("[<>:\"|?*\\\\\\p{Cc}]");

    private final Map<Path, String> sources = new TreeMap<>();
    private final Set<String> others = new LinkedHashSet<>();
    private int entries;
    private long bytes;
    private long sourceBytes;

    private Unpacker() {}

    /**
     * The text of each source file, by its path.
     *
     * @throws Unmarkable if there is none, or the submission is past a limit
     */
    static Map<Path, String> sourcesOf(List<Upload> uploads) throws IOException {
        Unpacker unpacker = new Unpacker();
        unpacker.read(uploads, "", 0);
        if (unpacker.sources.keySet().stream()
                .anyMatch(file -> Language.of(file).isPresent())) {
            return unpacker.sources;
        }
        unpacker.sources.keySet().forEach(header -> unpacker.others.add(header.toString()));
        throw new Unmarkable(
                unpacker.others.isEmpty()
                        ? "Nothing was handed in."
                        : "There is no .c, .cpp, .java or .py file, loose or in a zip. It has "
                                + unpacker.others.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
                                + (unpacker.others.size() > MAX_NAMED ? " and more." : "."));
    }

    private void read(List<Upload> uploads, String folder, int zipsDeep) throws IOException {
        List<Upload> handedIn =
                uploads.stream().filter(upload -> !upload.isLitter()).toList();
        handedIn.forEach(this::admit);
        for (Upload upload : handedIn.stream().filter(each -> !each.isFolder()).toList()) {
            String path = folder + upload.path();
            if (path.toLowerCase(Locale.ROOT).endsWith(".zip")) {
                readZip(upload, path, zipsDeep + 1);
            } else if (Sources.isSource(onThisSystem(path))) {
                readSource(upload, onThisSystem(path));
            } else {
                others.add(Text.excerpt(upload.path().substring(upload.path().lastIndexOf('/') + 1)));
            }
        }
    }

    private void admit(Upload upload) {
        bytes += Math.min(Math.max(upload.size(), 0), MAX_BYTES + 1);
        refuseIf(upload.climbsOut(), "\"" + Text.excerpt(upload.path()) + "\" climbs out of its folder");
        refuseIf(++entries > MAX_ENTRIES, TOO_MANY);
        refuseIf(bytes > MAX_BYTES, "it is larger than 200 MB unpacked");
        refuseIf(upload.path().split("/", -1).length > MAX_FOLDERS_DEEP, "its folders are more than 30 deep");
    }

    private void readZip(Upload upload, String path, int zipsDeep) throws IOException {
        refuseIf(zipsDeep > MAX_ZIPS_DEEP, "its zips are more than 3 deep inside each other");
        Path copy = Files.createTempFile("arcade-check", ".zip");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                copy(upload, out);
            }
            try (ZipFile zip = Upload.openZip(copy)) {
                // Before the list is made, which would fill the memory.
                refuseIf(zip.size() > MAX_ENTRIES, TOO_MANY);
                read(Upload.allIn(zip), path + "/", zipsDeep);
            }
        } catch (ZipException | EOFException | IllegalArgumentException broken) {
            throw new Unmarkable("\"" + Text.excerpt(path) + "\" is damaged, has a password, or is no zip.");
        } finally {
            Files.delete(copy);
        }
    }

    private void readSource(Upload upload, Path file) throws IOException {
        sourceBytes += upload.size();
        refuseIf(sourceBytes > MAX_SOURCE_BYTES, "it has more than 5 MB of source");
        refuseIf(sources.size() == Sources.MAX_FILES, "it has more than 200 source files");
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        copy(upload, content);
        sources.put(file, TextFiles.decodeAnyway(content.toByteArray()));
    }

    /** The limits go by the size that a file claims, so it may not be larger. */
    private static void copy(Upload upload, OutputStream to) throws IOException {
        try (InputStream from = upload.content().open()) {
            IOUtils.copyLarge(from, to, 0, Math.max(upload.size(), 0));
            refuseIf(from.read() >= 0, "\"" + Text.excerpt(upload.path()) + "\" is larger than its zip says");
        }
    }

    /** The path, with a number for each character that a file's name cannot have here. */
    private static Path onThisSystem(String path) {
        Function<MatchResult, String> number =
                character -> "_" + character.group().codePointAt(0);
        String fit = UNFIT_FOR_A_NAME.matcher(path).replaceAll(number);
        try {
            return Path.of(fit).normalize();
        } catch (InvalidPathException outsideTheLocale) {
            return Path.of(Pattern.compile("[^!-~]").matcher(fit).replaceAll(number))
                    .normalize();
        }
    }

    private static void refuseIf(boolean isPastTheLimit, String reason) {
        if (isPastTheLimit) {
            throw new Unmarkable("Refused: " + reason + ".");
        }
    }
}
