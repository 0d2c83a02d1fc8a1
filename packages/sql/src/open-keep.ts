import type { Keep, OpenOptions } from "@threadkeep/core";
import { loadPolicy } from "@threadkeep/core/internal";
import { Calls } from "./calls.js";
import { connect } from "./database/connect.js";
import type { Driver } from "./database/driver.js";
import { checkOpenOptions } from "./open-options.js";
import { SqlKeep } from "./sql-keep.js";
import { installVectorExtension } from "./store/vector-extension.js";

const DEFAULT_CACHE_BYTES = 128 * 1024 * 1024;

/**
 * What a driver's `open` calls: checks the options and the config, migrates, and starts the sweeper.
 * The driver is created only after those checks, so that a mistake in them creates no database,
 * and it is closed again if opening fails. A driver takes its own options out before it passes the rest on.
 *
 * @example
 * export const open = (url: string, options?: OpenOptions) => openKeep(() => new MyDriver(url), options);
 */
export async function openKeep(createDriver: () => Driver | Promise<Driver>, options: OpenOptions = {}): Promise<Keep> {
  const checked = checkOpenOptions(options);
  const policy = await loadPolicy(checked.config, checked.embed);
  const db = await connect(await createDriver(), checked);
  try {
    if (policy.index && checked.migrate !== false) await installVectorExtension(db);
    const { cacheBytes = DEFAULT_CACHE_BYTES } = checked;
    return new SqlKeep({ db, policy, calls: new Calls(), cacheBytes }, checked);
  } catch (error) {
    await db.close();
    throw error;
  }
}
