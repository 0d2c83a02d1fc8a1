import type { SearchItem } from "@threadkeep/core";
import { z } from "zod";
import type { Routes } from "../caller.js";
import { json, noContent } from "../http/json.js";
import { flag, optional, record } from "../http/requests.js";
import type { Services } from "../services.js";
import { paging } from "./fields.js";

const labels = z.array(z.string());

const GetItem = z.strictObject({ namespace: z.string(), key: z.string(), refresh_ttl: flag });
const DeleteItem = z.strictObject({ namespace: labels, key: z.string() });
const PutItem = DeleteItem.extend({
  value: record,
  ttl: z.number().nullish(),
  index: optional(z.union([z.literal(false), labels], "must be false or a list of field paths")),
});
const SearchItems = z.strictObject({
  namespace_prefix: labels,
  filter: optional(record),
  query: optional(z.string()),
  mode: optional(z.enum(["vector", "text", "hybrid"])),
  refresh_ttl: optional(z.boolean()),
  ...paging,
});
const ListNamespaces = z.strictObject({
  prefix: optional(labels),
  suffix: optional(labels),
  max_depth: optional(z.int()),
  ...paging,
});

/** The routes of `client.store`. */
export function storeRoutes({ requests }: Services): Routes {
  return {
    "GET /store/items": async (c, { scope }) => {
      const { namespace, key, refresh_ttl } = requests.query(c, GetItem);
      const item = await scope.store.get(namespace.split("."), key, { refreshTtl: refresh_ttl });
      return json(item && describeItem(item));
    },

    "PUT /store/items": async (c, { scope }) => {
      const { namespace, key, value, ttl, index } = await requests.body(c, PutItem);
      await scope.store.put(namespace, key, value, { ttl, index });
      return noContent();
    },

    "DELETE /store/items": async (c, { scope }) => {
      const { namespace, key } = await requests.body(c, DeleteItem);
      await scope.store.delete(namespace, key);
      return noContent();
    },

    "POST /store/items/search": async (c, { scope }) => {
      const { namespace_prefix, refresh_ttl, ...options } = await requests.body(c, SearchItems);
      const items = await scope.store.search(namespace_prefix, { ...options, refreshTtl: refresh_ttl });
      return json({ items: items.map(describeItem) });
    },

    "POST /store/namespaces": async (c, { scope }) => {
      const { max_depth, ...options } = await requests.body(c, ListNamespaces);
      return json({ namespaces: await scope.store.listNamespaces({ ...options, maxDepth: max_depth }) });
    },
  };
}

function describeItem({ namespace, key, value, createdAt, updatedAt, expiresAt, score }: SearchItem) {
  return { namespace, key, value, created_at: createdAt, updated_at: updatedAt, expires_at: expiresAt, score };
}
