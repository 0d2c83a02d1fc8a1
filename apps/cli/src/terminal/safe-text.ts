/** What can steer a terminal or reorder a line: control codes, line separators, direction marks, lone surrogates. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** Those of them that `JSON.stringify` leaves in a string. */
const UNSAFE_IN_JSON = /[\u007f-\u009f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that shows on one line as it is. */
export function safeLine(text: string): string {
  return text.replace(UNSAFE, (character) => (character === "\n" ? "\\n" : escaped(character)));
}

/** JSON that parses to the same value and holds no control code. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE_IN_JSON, escaped);
}

/** Hides passwords, those of mistyped URLs too. A password may hold any character, so it ends at the last `@`. */
export function withoutPasswords(text: string): string {
  return text.replace(/([:/]\/[^\s:/]*:).*@/g, "$1***@").replace(/\b(\w*password\d?|pwd)=\S+/gi, "$1=***");
}
