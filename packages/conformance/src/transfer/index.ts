import type { Section } from "../harness/fixture.js";
import { badExports } from "./bad-exports.js";
import { roundTrip } from "./round-trip.js";

/** The tests of `export`, `restore` and `check`, by topic. */
export const TRANSFER_SECTIONS: Record<string, Section> = {
  "transfer: round trip": roundTrip,
  "transfer: bad exports": badExports,
};
