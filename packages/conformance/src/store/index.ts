import type { Section } from "../harness/fixture.js";

/** The store's tests, by topic. */
export const STORE_SECTIONS: Record<string, Section> = {};
