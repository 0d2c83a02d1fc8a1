import type { Namespace, Share } from "@threadkeep/core";
import { checkName, checkOptions, invalidInput } from "@threadkeep/core/internal";

/** A checked copy of a share. A half that is named but empty or `undefined` is a caller's mistake, and refused. */
export function checkShare(share: Share, what: string): Share {
  checkOptions(share, ["owner", "namespace"], what);
  return {
    ...("owner" in share && { owner: checkName(share.owner, `The owner of ${what}`) }),
    ...("namespace" in share && { namespace: checkPrefix(share.namespace, what) }),
  };
}

function checkPrefix(prefix: unknown, what: string): Namespace {
  if (!Array.isArray(prefix) || prefix.length === 0) {
    throw invalidInput(`The namespace of ${what} must be a list of one or more labels.`);
  }
  return Array.from(prefix, (label) => checkName(label, "A namespace label"));
}
