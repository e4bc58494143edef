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
 * Stops other users of the machine from reading files that may contain students' names. Windows has no POSIX
 * permissions, so on Windows a file keeps the access list that it inherits from its folder.
 */
final class OwnerOnlyPermissions {

    private static final Logger log = LoggerFactory.getLogger(OwnerOnlyPermissions.class);
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private OwnerOnlyPermissions() {}

    /** Creates an empty file that only its owner can read and write. Fails if the file already exists. */
    static void create(Path file) throws IOException {
        if (supportsPosixPermissions(file)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            Files.createFile(file);
        }
    }

    /**
     * Removes all permissions except the owner's, if the file exists. A failure is only logged, so that the server can
     * still start.
     */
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
            // A file that does not exist needs no protection.
        } catch (IOException e) {
            log.warn("Other users may be able to read {}. Make this user its owner, and start again.", file);
        }
    }

    private static boolean supportsPosixPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
