/** Teaches a checkpointer classes beyond the built-in ones. */
export interface ValueTypes {
  /** The type that keeps this instance, if there is one. Called often, so it should be quick. */
  typeOf(instance: object): ValueType | undefined;
  /** The type with this name, if there is one. Stored data can build nothing else. */
  named(name: string): ValueType | undefined;
}

/** How the instances of one class are taken apart and put together. */
export interface ValueType {
  /** Stored with each instance, so it must never change. */
  readonly name: string;
  /** The instance's content, as any value that can be kept. */
  toData(instance: object): unknown;
  /**
   * Where `toData` gives a plain object of some of the instance's enumerable fields, in order: which ones.
   * With it, an instance that has not changed is recognised without calling `toData`.
   */
  readonly keepsField?: (key: string, value: unknown, instance: object) => boolean;
  /** A new instance, or a promise of one. It may keep `data`. */
  fromData(data: unknown): unknown;
}

/** An instance of a class that the reader does not know. Storing it again keeps the original class. */
export class StoredInstance {
  constructor(
    /** The name of its {@link ValueType}. */
    readonly type: string,
    readonly data: unknown,
  ) {}
}
