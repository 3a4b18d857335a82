-- Times are in milliseconds. A game is its snapshot, and then its entries with a higher number.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    number BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE INDEX games_by_time ON games (stored_at);

-- The key decides between two servers that write to one game.
CREATE TABLE entries (
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    server BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE INDEX entries_by_time ON entries (stored_at);

CREATE TABLE replays (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    battle TEXT NOT NULL,
    PRIMARY KEY (game, name)
);

-- Who is connected where. Only servers that share a database use these.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE TABLE attendance (
    game TEXT NOT NULL,
    server BIGINT NOT NULL,
    members BIGINT NOT NULL,
    watchers BIGINT NOT NULL,
    PRIMARY KEY (game, server)
);
