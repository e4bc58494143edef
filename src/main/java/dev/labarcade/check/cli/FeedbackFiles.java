package dev.labarcade.check.cli;

import dev.labarcade.check.build.Sources;
import dev.labarcade.check.grade.Mark;
import dev.labarcade.check.grade.ResultsFolder;
import dev.labarcade.check.grade.platforms.Platform;
import dev.labarcade.check.grade.platforms.Student;
import dev.labarcade.check.run.Assessment;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Writes what is kept for each student: their page of feedback, the same in their platform's zip, and their sources. */
final class FeedbackFiles {
    private static final int MAX_NAME = 60;

    private final Coursework coursework;
    private final Optional<String> site = SiteStamp.read();
    private final Set<String> names = new HashSet<>();
    private final Map<String, Path> forThePlatform = new HashMap<>();

    FeedbackFiles(Coursework coursework) {
        this.coursework = coursework;
    }

    void write(Mark mark, Path folder) throws IOException {
        String name = nameOf(mark.student());
        Path page = Files.write(
                inside(folder.resolve(ResultsFolder.FEEDBACK), name + ".txt"),
                pageOf(mark).getBytes(StandardCharsets.UTF_8));
        if (!mark.feedback().isEmpty()) {
            forThePlatform.put(Text.harmless(mark.feedback()), page);
        }
        Path own = inside(folder.resolve(ResultsFolder.SOURCES), name);
        if (Files.exists(own)) {
            PathUtils.deleteDirectory(own);
        }
        for (Sources sources :
                mark.assessment().flatMap(Assessment::sources).stream().toList()) {
            for (Path file : sources.all()) {
                Path copy = own.resolve(file);
                PathUtils.createParentDirectories(copy);
                Files.write(copy, sources.text(file).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Each page takes the place of its student's earlier one, which Canvas may have had under another name. */
    void writeTheZip(Path folder) throws IOException {
        Path file = folder.resolve(ResultsFolder.FEEDBACK_ZIP);
        Map<String, byte[]> pages = new TreeMap<>();
        if (Files.exists(file)) {
            Set<String> renewed =
                    forThePlatform.keySet().stream().map(FeedbackFiles::ownerOf).collect(Collectors.toSet());
            try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    if (!renewed.contains(ownerOf(entry.getName()))) {
                        pages.put(entry.getName(), zip.readAllBytes());
                    }
                }
            }
        }
        for (Map.Entry<String, Path> page : forThePlatform.entrySet()) {
            pages.put(page.getKey(), Files.readAllBytes(page.getValue()));
        }
        if (pages.isEmpty()) {
            return;
        }
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> page : pages.entrySet()) {
                zip.putNextEntry(new ZipEntry(page.getKey()));
                zip.write(page.getValue());
            }
        }
    }

    private static String ownerOf(String path) {
        return Platform.allFor(List.of()).stream()
                .flatMap(platform -> platform.read(path).stream())
                .findFirst()
                .map(handIn -> handIn.student().key())
                .orElse(path);
    }

    private String pageOf(Mark mark) {
        return Stream.of(
                        Text.harmless(mark.student().name()),
                        mark.note(),
                        mark.assessment()
                                .map(assessment -> TextReport.inFull(assessment, coursework, site))
                                .orElse(""),
                        mark.assessment().map(FeedbackFiles::listingOf).orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(System.lineSeparator().repeat(2), "", System.lineSeparator()));
    }

    /** The source with its lines numbered, and under a line what the standards find there. */
    private static String listingOf(Assessment assessment) {
        List<String> lines = new ArrayList<>();
        assessment
                .sources()
                .ifPresent(sources -> sources.all().forEach(file -> {
                    String name = file.toString().replace('\\', '/');
                    lines.addAll(List.of("", "===== " + name));
                    List<String> text = sources.text(file).lines().toList();
                    for (int number = 1; number <= text.size(); number++) {
                        lines.add(String.format(Locale.ROOT, "%4d | %s", number, text.get(number - 1)));
                        int line = number;
                        assessment
                                .standards()
                                .forEach(standing -> standing.places().stream()
                                        .filter(place -> place.file().equals(name) && place.line() == line)
                                        .forEach(place -> lines.add(
                                                " >>> " + standing.standard().id() + ": " + place.message())));
                    }
                }));
        return lines.stream().skip(1).map(Text::harmless).collect(Collectors.joining(System.lineSeparator()));
    }

    /** Named after the student, in a way that any system takes, and unlike all the others even in another letter case. */
    private String nameOf(Student student) {
        String name = student.name()
                        .replaceAll("[^\\p{L}\\p{M}\\p{N} ',_-]|^-|^$", "_")
                        .replaceFirst("(.{" + MAX_NAME + "}).+", "$1")
                + (student.id().isEmpty() || student.id().equals(student.name())
                        ? ""
                        : "_" + Text.excerpt(student.id()).replaceAll("\\W", "_"));
        String unique = name;
        for (int copy = 2; !names.add(unique.toLowerCase(Locale.ROOT)); copy++) {
            unique = name + " (" + copy + ")";
        }
        return unique;
    }

    /** By way of an address, which keeps a name's accents even where the locale has no letters for them. */
    private static Path inside(Path folder, String name) throws IOException {
        return Path.of(URI.create(Files.createDirectories(folder).toUri()
                + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20")));
    }
}
