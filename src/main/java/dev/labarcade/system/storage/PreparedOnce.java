package dev.labarcade.system.storage;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCreator;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.SqlProvider;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/** Prepares each update of a transaction once. Its moves all send the same two, and SQLite's driver keeps none. */
final class PreparedOnce extends JdbcTemplate implements AutoCloseable {

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    PreparedOnce(Connection connection) {
        super(new SingleConnectionDataSource(connection, true));
        this.connection = connection;
    }

    @Override
    public int update(PreparedStatementCreator update) {
        if (!(update instanceof SqlProvider text && update instanceof PreparedStatementSetter values)) {
            return super.update(update);
        }
        String sql = Objects.requireNonNull(text.getSql());
        try {
            PreparedStatement statement = prepared.get(sql);
            if (statement == null) {
                statement = connection.prepareStatement(sql);
                prepared.put(sql, statement);
            }
            values.setValues(statement);
            return statement.executeUpdate();
        } catch (SQLException e) {
            throw translateException("Update", sql, e);
        }
    }

    @Override
    public void close() {
        prepared.values().forEach(JdbcUtils::closeStatement);
    }
}
