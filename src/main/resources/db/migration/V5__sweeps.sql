-- What the clock said at the last sweep of old runs, by which a clock that has jumped is noticed.
CREATE TABLE sweeps (
    only_row   INTEGER PRIMARY KEY CHECK (only_row = 1),
    last_at    BIGINT NOT NULL,
    held_until BIGINT NOT NULL
);
