import { isPlainObject } from "@threadkeep/core/internal";
import type { Context } from "hono";
import { z } from "zod";
import { HttpError } from "./errors.js";

const JSON_TYPE = /^application\/json\s*(;|$)/i;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** A user's own object, passed on as it is. `z.record` would copy it and drop a `__proto__` key. */
export const record = z.custom<Record<string, unknown>>(isPlainObject, "must be an object");

/** A query parameter that is on or off. Python's client writes `True`. */
export const flag = z.stringbool().optional();

/** A field that may be left out. Clients in other languages send `null` for that. */
export function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** An option of the LangGraph platform that is served only with the given values, if any. */
export function servedOnly<const Value>(...values: Value[]) {
  const message = values.length === 0 ? "is not served" : `is served only as ${JSON.stringify(values[0])}`;
  return optional(z.custom<Value>((value) => values.includes(value as Value), `${message}. Leave it out`));
}

/** Reads and checks what clients send. */
export class Requests {
  readonly #maxBodyBytes: number;

  constructor(maxBodyBytes: number) {
    this.#maxBodyBytes = maxBodyBytes;
  }

  query<Schema extends z.ZodType>(c: Context, schema: Schema): z.output<Schema> {
    return check(schema, c.req.query(), "query");
  }

  async body<Schema extends z.ZodType>(c: Context, schema: Schema): Promise<z.output<Schema>> {
    // A page on another site cannot send this type without asking first, so it cannot ride on a login cookie.
    if (!JSON_TYPE.test(c.req.header("content-type") ?? "")) {
      throw new HttpError("not_json", "Send a JSON body with the header Content-Type: application/json.");
    }
    let value: unknown;
    try {
      value = JSON.parse(UTF8.decode(await this.#bytes(c)));
    } catch (error) {
      if (error instanceof HttpError) throw error;
      throw new HttpError("invalid_json", "The body must be complete JSON, in UTF-8.");
    }
    return check(schema, value, "body");
  }

  /** Hono's `bodyLimit` opens a web stream for every request, which costs more than the rest of a store route. */
  async #bytes(c: Context): Promise<ArrayBuffer | Uint8Array> {
    const declared = c.req.header("content-length");
    if (declared !== undefined || c.req.raw.bodyUsed) {
      this.#checkSize(Number(declared));
      const bytes = await c.req.arrayBuffer();
      this.#checkSize(bytes.byteLength);
      return bytes;
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.byteLength;
      this.#checkSize(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  #checkSize(size: number): void {
    if (size > this.#maxBodyBytes) {
      throw new HttpError("body_too_large", `The body is larger than ${this.#maxBodyBytes} bytes. Send less at once.`);
    }
  }
}

function check<Schema extends z.ZodType>(schema: Schema, value: unknown, part: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const problem =
    issue.code === "unrecognized_keys"
      ? `has the option ${JSON.stringify(issue.keys[0]?.slice(0, 100))}, which is not served. Leave it out`
      : issue.message.replace(/^Invalid \w+:?/, "is not valid:").replace(/^Too (big|small):/, "is too $1:");
  const subject = issue.path.length === 0 ? `The ${part}` : `In the ${part}, ${issue.path.join(".")}`;
  throw new HttpError("invalid_input", `${subject} ${problem.replace(/:$/, "")}.`);
}
