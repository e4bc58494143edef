package dev.labarcade.system.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps files that may hold students' names from the machine's other users. Windows has no such permissions, so there a
 * file keeps the access list that it inherits from its folder.
 */
final class PrivateFiles {

    private static final Logger log = LoggerFactory.getLogger(PrivateFiles.class);
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private PrivateFiles() {}

    /** Creates an empty file that only its owner can read and write. It fails if the file exists. */
    static void create(Path file) throws IOException {
        if (supportsPosixPermissions(file)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            Files.createFile(file);
        }
    }

    /** Takes away all access but the owner's, if the file exists. A failure is only logged, so that the server starts. */
    static void restrict(Path file) {
        if (!supportsPosixPermissions(file)) {
            return;
        }
        try {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            if (permissions.retainAll(OWNER_ONLY)) {
                Files.setPosixFilePermissions(file, permissions);
            }
        } catch (NoSuchFileException absent) {
            // There is nothing to protect.
        } catch (IOException e) {
            log.warn("Other users may be able to read {}. Make this user its owner, and start again.", file);
        }
    }

    private static boolean supportsPosixPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
