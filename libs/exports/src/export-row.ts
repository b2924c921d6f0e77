import { migration } from '@frontrow/database';

export interface ExportRow {
  id: string;
  staffId: string;
  kind: string;
  sealedRequest: string;
  /** Counts the times it was begun. A worker writes only while its attempt is the latest. */
  attempt: number;
  rowsDone: number;
  rowCount: number | null;
  fileName: string | null;
  bytes: number | null;
  problem: string | null;
  finishedAt: Date | null;
}

export const exportTables = migration('Exports', 1, [
  `CREATE TABLE IF NOT EXISTS export_job (
    id CHAR(24) PRIMARY KEY,
    staffId CHAR(24) NOT NULL,
    kind VARCHAR(200) NOT NULL,
    sealedRequest MEDIUMTEXT NOT NULL,
    attempt INT NOT NULL DEFAULT 0,
    rowsDone INT NOT NULL DEFAULT 0,
    rowCount INT NULL,
    fileName VARCHAR(255) NULL,
    bytes BIGINT NULL,
    problem VARCHAR(40) NULL,
    finishedAt DATETIME(3) NULL,
    KEY (finishedAt)
  )`,
  `CREATE TABLE IF NOT EXISTS export_piece (
    exportId CHAR(24) NOT NULL,
    attempt INT NOT NULL,
    ordinal INT NOT NULL,
    sealedBytes MEDIUMTEXT NOT NULL,
    PRIMARY KEY (exportId, attempt, ordinal)
  )`,
]);
