import { createHash } from "node:crypto";

/** Text that is the same for one seed and does not compress well, so that sizes mean what they say. */
export function noise(seed: string | number, length: number): string {
  const outputLength = Math.ceil(length * 0.75);
  return createHash("shake128", { outputLength }).update(String(seed)).digest("base64url").slice(0, length);
}

/** Choices that are the same for one seed. */
export class Random {
  readonly #seed: string | number;
  #draws = 0;

  constructor(seed: string | number) {
    this.#seed = seed;
  }

  /** A whole number from 0 up to, but not including, `end`. */
  below(end: number): number {
    return (
      createHash("sha256")
        .update(`${this.#seed}:${this.#draws++}`)
        .digest()
        .readUInt32LE() % end
    );
  }

  /** One of the choices, which must not be empty. */
  pick<const Choice>(choices: readonly Choice[]): Choice {
    return choices[this.below(choices.length)] as Choice;
  }
}
