import type { Section } from "./harness/fixture.js";
import { STORE_SECTIONS } from "./store/index.js";
import { TRANSFER_SECTIONS } from "./transfer/index.js";

/** Every test, by topic. */
export const SECTIONS: Record<string, Section> = {
  ...STORE_SECTIONS,
  ...TRANSFER_SECTIONS,
};
