import type { Checkpoint } from "@langchain/langgraph";

type Versions = Pick<Checkpoint, "channel_versions" | "versions_seen">;
type Names = [channels: string[], seen: [node: string, channels: string[]][]];

/**
 * A checkpoint's versions with the names apart from the numbers. The names are most of the text and seldom change,
 * so as one string they are stored once for the thread.
 */
export type FlatVersions = [names: string, ...versions: (number | string)[]];

export function flattenVersions({ channel_versions = {}, versions_seen = {} }: Partial<Versions>): FlatVersions {
  const flat: FlatVersions = [""];
  const namesOf = (versions: Versions["channel_versions"]): string[] => {
    for (const version of Object.values(versions)) flat.push(version);
    return Object.keys(versions);
  };
  const channels = namesOf(channel_versions);
  const seen = Object.entries(versions_seen).map(([node, versions]) => [node, namesOf(versions)]);
  flat[0] = JSON.stringify([channels, seen]);
  return flat;
}

export function unflattenVersions(flat: FlatVersions = ["[[],[]]"]): Versions {
  const [channels, seen]: Names = JSON.parse(flat[0]);
  let at = 1;
  const versionsOf = (names: string[]): Versions["channel_versions"] =>
    Object.fromEntries(names.map((name) => [name, flat[at++] as number | string]));
  return {
    channel_versions: versionsOf(channels),
    versions_seen: Object.fromEntries(seen.map(([node, names]) => [node, versionsOf(names)])),
  };
}
