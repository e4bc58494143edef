package dev.labarcade.system.storage;

import java.sql.SQLException;
import org.springframework.dao.DataAccessResourceFailureException;

/** The connection broke while a commit was under way, so it may or may not have been made. */
public final class CommitInDoubt extends DataAccessResourceFailureException {

    CommitInDoubt(SQLException cause) {
        super("The answer to a commit was lost.", cause);
    }
}
