ALTER TABLE runs ADD COLUMN from_replay BOOLEAN NOT NULL DEFAULT FALSE;

-- Who has left which browser. The mark is a cookie that outlasts the players' own.
CREATE TABLE departures (
    mark      TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, mark)
) ${ordered_by_key};

-- The seat that a device last had in each class, which it gets back by joining that class again.
CREATE TABLE device_seats (
    cookie_hash TEXT NOT NULL,
    class_code  TEXT NOT NULL,
    player_id   TEXT NOT NULL REFERENCES seats (player_id) ON DELETE CASCADE,
    PRIMARY KEY (cookie_hash, class_code)
) ${ordered_by_key};

CREATE INDEX device_seats_by_player ON device_seats (player_id);

INSERT INTO device_seats SELECT cookie_hash, class_code, player_id FROM devices JOIN seats USING (player_id);
