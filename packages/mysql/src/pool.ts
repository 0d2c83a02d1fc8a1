import { readFileSync } from "node:fs";
import { isIP } from "node:net";
import { ThreadkeepError } from "@threadkeep/core";
import mysql, { type Pool, type SslOptions } from "mysql2";

/** By the values of MySQL's own `ssl-mode`. */
const TLS_MODES: Readonly<Record<string, SslOptions | undefined>> = {
  DISABLED: undefined,
  REQUIRED: { rejectUnauthorized: false },
  VERIFY_CA: { rejectUnauthorized: true },
  VERIFY_IDENTITY: { rejectUnauthorized: true, verifyIdentity: true },
};
const TLS_FILES = { "ssl-ca": "ca", "ssl-cert": "cert", "ssl-key": "key" } as const;

const invalid = (message: string, cause?: unknown) => new ThreadkeepError("invalid_config", message, { cause });

/** Threadkeep's own pool. The URL's other parameters are mysql2's options, such as `connectionLimit`. */
export function createPool(target: string, timeoutMs: number): Pool {
  // The error of `new URL` would carry the password.
  if (!/^(mysql|mariadb):\/\//.test(target) || !URL.canParse(target)) {
    throw invalid("The URL is not a usable mysql:// URL. Check its form, and that its password is percent-encoded.");
  }
  const url = new URL(target);
  try {
    const ssl = takeTlsOptions(url.searchParams);
    // mysql2 would check the certificate against the name "localhost".
    if (ssl?.verifyIdentity && (isIP(url.hostname) || url.hostname.startsWith("["))) {
      throw invalid("TLS cannot verify the identity of an IP address. Use a host name, or ssl-mode=VERIFY_CA.");
    }
    return mysql.createPool({
      uri: url.href,
      ...(ssl && { ssl }),
      connectTimeout: timeoutMs,
      charset: "UTF8MB4_UNICODE_CI",
      multipleStatements: true,
      flags: ["-LOCAL_FILES"],
      // It captures a stack for every query.
      trace: false,
    });
  } catch (error) {
    if (error instanceof ThreadkeepError) throw error;
    throw invalid("A parameter of the mysql:// URL, or a file that it names, is not usable. See the cause.", error);
  }
}

/** mysql2 knows only `ssl={...}`, and would connect in the clear in spite of any other TLS parameter. */
function takeTlsOptions(parameters: URLSearchParams): SslOptions | undefined {
  const take = (name: string) => {
    const value = parameters.get(name);
    parameters.delete(name);
    return value;
  };
  const files: SslOptions = {};
  for (const [parameter, option] of Object.entries(TLS_FILES)) {
    const path = take(parameter);
    if (path !== null) files[option] = readFileSync(path);
  }
  const wanted = (parameters.get("ssl") === "true" && take("ssl")) || Object.keys(files).length > 0;
  const mode = take("ssl-mode")?.toUpperCase() ?? (wanted ? "VERIFY_IDENTITY" : "DISABLED");
  const unknown = [...parameters.keys()].find((name) => name !== "ssl" && /ssl|tls/i.test(name));
  if (unknown !== undefined || !Object.hasOwn(TLS_MODES, mode)) {
    throw invalid(
      `The URL's TLS parameter ${unknown ?? "ssl-mode"} is not understood. ` +
        `Use ssl-mode (${Object.keys(TLS_MODES).join(", ")}), ${Object.keys(TLS_FILES).join(", ")}.`,
    );
  }
  return TLS_MODES[mode] && { ...TLS_MODES[mode], ...files };
}
