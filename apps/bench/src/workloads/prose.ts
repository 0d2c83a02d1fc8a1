/** Numbers in [0, 1) that depend only on the seed. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

const COMMON = `the of and to a in is that it for you with as on be this are or at from by not have can we will an
  if your all one more about which when there would they what so some time these other into than then only also`;
const ONSETS = "b c d f g h l m n p r s t v w st pr tr ch th".split(" ");
const RHYMES = "a e i o u er in an on es ed al or ing ent".split(" ");

const pick = seededRandom(0);
const oneOf = (parts: string[]) => parts[Math.floor(pick() * parts.length)];
const syllable = () => `${oneOf(ONSETS)}${oneOf(RHYMES)}`;
const WORDS = [
  ...COMMON.split(/\s+/),
  ...Array.from({ length: 8000 }, (_, index) => Array.from({ length: 2 + (index % 2) }, syllable).join("")),
];

/** Sentences whose words follow Zipf's law, so that they compress about as English does. */
export function prose(seed: number, length: number): string {
  const random = seededRandom(seed);
  const parts: string[] = [];
  for (let size = 0; size < length; ) {
    const word = WORDS[Math.floor(WORDS.length ** random()) - 1];
    const pause = random();
    const part = `${word}${pause < 0.01 ? ".\n" : pause < 0.07 ? ". " : pause < 0.13 ? ", " : " "}`;
    parts.push(part);
    size += part.length;
  }
  return parts.join("");
}

/** Base64 of bytes that do not compress, as those of a JPEG do not. */
export function noise(seed: number, length: number): string {
  const random = seededRandom(seed);
  const words = new Uint32Array(Math.ceil((length * 3) / 16)).map(() => random() * 2 ** 32);
  return Buffer.from(words.buffer).toString("base64");
}
