package dev.labarcade.system.storage;

import java.sql.SQLException;
import org.springframework.dao.DataAccessResourceFailureException;

/** The connection broke while a commit was under way, so it may or may not have been made. */
public final class CommitInDoubtException extends DataAccessResourceFailureException {
    CommitInDoubtException(SQLException cause) {
        super(
                "The database did not answer, so your move or change may or may not have been saved. Sending it again is safe.",
                cause);
    }
}
