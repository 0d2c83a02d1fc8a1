import type { Share } from "@threadkeep/core";
import { checkName, checkNamespace, checkOptions } from "@threadkeep/core/internal";

/** A checked copy of a share. A half that is named but empty or `undefined` is a caller's mistake, and refused. */
export function checkShare(share: Share, what: string): Share {
  checkOptions(share, ["owner", "namespace"], what);
  return {
    ...("owner" in share && { owner: checkName(share.owner, `The owner of ${what}`) }),
    ...("namespace" in share && { namespace: checkNamespace(share.namespace, `The namespace of ${what}`) }),
  };
}
