package dev.labarcade.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostgresDatabaseTest {

    @ParameterizedTest
    @CsvSource({
        "postgres://me:secret@host, jdbc:postgresql://host/",
        "postgres://me@host:5432?sslmode=require, jdbc:postgresql://host:5432/?sslmode=require",
        "postgresql://me@host/db?sslmode=require&channel_binding=require, jdbc:postgresql://host/db?sslmode=require&channelBinding=require",
        "postgres://me@host/db?sslrootcert=system, jdbc:postgresql://host/db?sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory&sslmode=verify-full"
    })
    void anAddressAsHostsGiveItBecomesOneThatTheDriverKnows(String given, String expected) {
        assertThat(PostgresDatabase.fromDatabaseUrl(given).url()).isEqualTo(expected);
    }
}
