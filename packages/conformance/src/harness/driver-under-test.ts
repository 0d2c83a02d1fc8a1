import type { Keep, OpenOptions } from "@threadkeep/core";

/** An empty database of its own, which the suite opens many times, also at once. */
export interface ConformanceDatabase {
  /** Calls the driver's `open` on this database, with these options unchanged. */
  open(options: OpenOptions): Promise<Keep>;
  /** Removes the database. Everything that `open` returned has been closed. */
  drop(): Promise<void> | void;
}

/** What the suite needs of a driver. */
export interface DriverUnderTest {
  /** Heads the tests in reports. */
  name: string;
  /** Makes a new, empty database. */
  createDatabase(): Promise<ConformanceDatabase> | ConformanceDatabase;
}
