package dev.labarcade.system.storage;

import java.sql.SQLException;
import org.springframework.dao.DataAccessResourceFailureException;

/** Thrown when the connection breaks during a commit, so that the transaction may or may not have been committed. */
public final class CommitInDoubtException extends DataAccessResourceFailureException {
    CommitInDoubtException(SQLException cause) {
        super(
                "The database did not answer, so your move or change may or may not have been saved. Sending it again is safe.",
                cause);
    }
}
