-- A stat block is stored once for a server, and named by its id in creatures, encounters and history.
-- Rows of format 1 stay as they are: store/formats/ upgrades them as they are read.
CREATE TABLE stat_blocks (
    server INTEGER NOT NULL,
    id     TEXT    NOT NULL,
    at     REAL    NOT NULL,  -- when something last began to name it
    data   TEXT    NOT NULL,
    PRIMARY KEY (server, id)
);

-- JSON: the ids of the stat blocks that the row names.
ALTER TABLE records ADD COLUMN blocks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE steps ADD COLUMN blocks TEXT NOT NULL DEFAULT '[]';
