import { ThreadkeepError } from "@threadkeep/core";
import { sql as raw } from "kysely";
import { groupsToLoad, type WholeItem } from "./item-reader.js";
import type { ItemRow } from "./item-row.js";
import { nextPage } from "./item-upkeep.js";
import { Scan } from "./scan.js";
import type { Selection } from "./selections.js";
import type { StoreTools } from "./store-tools.js";

type Sizes = Pick<ItemRow, "chunks" | "vectors" | "address">;

const SIZES = { name: "sized addresses", columns: () => raw`updated_at, ordinal, address, chunks, vectors` };

/** The live items of a selection with all their parts, by namespace and then oldest first, a bounded group at a time. */
export async function* wholeItems(
  tools: StoreTools,
  selection: Selection,
  onDamaged?: (row: { address: string }) => void,
): AsyncGenerator<WholeItem[]> {
  const { context, reader, selections } = tools;
  const load = async (group: { item: Buffer; address: string }[]): Promise<WholeItem[]> => {
    try {
      return await context.db.read(() => reader.whole(group.map(({ item }) => item)));
    } catch (error) {
      if (!onDamaged || !(error instanceof ThreadkeepError) || error.code !== "corrupt") throw error;
      if (group.length > 1) return (await Promise.all(group.map((row) => load([row])))).flat();
      group.forEach(onDamaged);
      return [];
    }
  };
  for (const scan = new Scan<Selection, Sizes>(selections, SIZES, selection); !scan.done; ) {
    for (const group of groupsToLoad(await nextPage(context, scan))) {
      const items = await load(group);
      const byAddress = new Map(items.map((item) => [item.row.address, item]));
      yield group.flatMap(({ address }) => byAddress.get(address) ?? []);
    }
  }
}
