import { types } from "node:util";

type ViewClass = new (buffer: ArrayBuffer) => ArrayBufferView;

const VIEWS: readonly ViewClass[] = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
  DataView,
];

/** The binary classes that stored data may build, by name. */
export const BINARY_CLASSES = new Map<string, (buffer: ArrayBuffer) => unknown>([
  ["ArrayBuffer", (buffer) => buffer],
  ["Buffer", (buffer) => Buffer.from(buffer)],
  ...VIEWS.map((View) => [View.name, (buffer: ArrayBuffer) => new View(buffer)] as const),
]);

/** The error classes that stored data may build, by name. `Error` is last because it matches all of them. */
export const ERROR_CLASSES = new Map<string, ErrorConstructor>(
  [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError, Error].map((Class) => [Class.name, Class]),
);

/** A view of the bytes of a binary value, or `undefined` for any other object. */
export function bytesOf(value: object): Buffer | undefined {
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return types.isArrayBuffer(value) ? Buffer.from(value) : undefined;
}
