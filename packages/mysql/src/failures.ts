import { type Failure, failuresByCode } from "@threadkeep/sql";

/** By number, because MySQL and MariaDB give some of them different names. */
const byErrno = failuresByCode<number>({
  duplicate: [1022, 1062, 1586],
  // A number out of range.
  stopped: [1690],
  contention: [1020, 1205, 1213, 1412, 3101],
  busy: [1040, 1047, 1203, 1226],
  dropped: [1053, 1152, 1158, 1159, 1160, 1161, 1180, 1184, 1317, 1927, 3169, 4031],
  login: [1044, 1045, 1130, 1698, 1862, 3118, 3159, 4151],
  noDatabase: [1046, 1049],
  privilege: [1142, 1143, 1227],
  schema: [1054, 1146],
  readOnly: [1290, 1792, 1836],
  full: [3, 1021, 1037, 1038, 1041, 1114],
  cancelled: [1969, 3024],
  damaged: [1034, 1194, 1712],
});

const PACKET_TOO_LARGE = 1153;

/** Another process is migrating. */
export class MigrationLocked extends Error {}

export function classifyReported(error: Error & { errno?: number; code?: string }): Failure | undefined {
  const { errno, code = "", message } = error;
  if (error instanceof MigrationLocked) return { kind: "transient", message };
  if (errno === PACKET_TOO_LARGE) {
    return { kind: "too_large", message: "The server refused a large packet. Set max_allowed_packet to 16M or more." };
  }
  // The errors of a socket have negative numbers.
  if (errno !== undefined && errno > 0) return byErrno(errno);
  if (code === "PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED") {
    return {
      kind: "invalid_config",
      message:
        "MySQL takes this password only over TLS or with its public key. Add ssl-mode=VERIFY_IDENTITY to the URL, " +
        "or on a network that you trust, allowPublicKeyRetrieval=true.",
    };
  }
  if (/AUTH|HANDSHAKE_NO_SSL|CLEAR_PASSWORD/.test(code)) {
    return { kind: "invalid_config", message: `${message} (${code}). Check the URL's user and TLS parameters.` };
  }
  if (message !== "Pool is closed.") return undefined;
  return { kind: "closed", message: "The pool has been ended. Close Threadkeep before its pool." };
}
