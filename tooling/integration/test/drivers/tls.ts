import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** The user that test servers run as when the tests run as root. */
const NOBODY = 65534;

/** A self-signed certificate for `localhost`, and so not for 127.0.0.1. */
export function makeCertificate(name = "localhost") {
  const directory = mkdtempSync(join(tmpdir(), "threadkeep-tls-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const [cert, key] = [join(directory, "cert.pem"), join(directory, "key.pem")];
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${name}`.split(" ");
  execFileSync("openssl", [...request, "-out", cert, "-keyout", key], { stdio: "pipe" });
  chmodSync(directory, 0o755);
  if (process.getuid() === 0) chownSync(key, NOBODY, NOBODY);
  return { cert, key };
}

/** The URL with these parameters in place of its own. */
export function withParameters(target, parameters, hostname = "localhost") {
  return Object.assign(new URL(target), { hostname, search: new URLSearchParams(parameters) }).href;
}
