import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it } from "vitest";
import { listening, refusal, withJson } from "./support.js";

const keysOf = ({ items }) => items.map((item) => item.key).sort();

describe.each(testSetups())("the store through the SDK, on $name", (setup) => {
  it("puts, gets, searches, lists and deletes", async () => {
    const { store } = (await listening({ keep: { setup } })).client;
    const key = "a/b?c=d&e #+%20.한😀";
    await store.putItem(["users", "민지 100%"], key, { n: 1, text: "a\0b" });
    await store.putItem(["users", "bob", "notes"], "second", { n: 2 });

    const item = await store.getItem(["users", "민지 100%"], key);
    expect(item).toMatchObject({ namespace: ["users", "민지 100%"], key, value: { n: 1, text: "a\0b" } });
    expect(Math.abs(Date.parse(item.createdAt) - Date.now())).toBeLessThan(60_000);
    expect(keysOf(await store.searchItems([]))).toEqual([key, "second"]);
    expect(keysOf(await store.searchItems(["users"], { filter: { n: { $gt: 1 } } }))).toEqual(["second"]);
    expect((await store.searchItems(["users"], { limit: 5, offset: 1 })).items).toHaveLength(1);
    expect(await store.listNamespaces({ maxDepth: 1 })).toEqual({ namespaces: [["users"]] });
    expect(await store.listNamespaces({ suffix: ["notes"] })).toEqual({ namespaces: [["users", "bob", "notes"]] });

    await store.deleteItem(["users", "민지 100%"], key);
    expect(await store.getItem(["users", "민지 100%"], key)).toBeNull();
  });

  it("expires items as langgraph.json and each call say", async () => {
    const { client, pass } = await listening({ keep: { setup } });
    const live = async () => keysOf(await client.store.searchItems(["n"], { refreshTtl: false }));
    const ttls = { unread: undefined, got: undefined, found: undefined, peeked: undefined, short: 5, never: null };
    for (const [key, ttl] of Object.entries(ttls)) await client.store.putItem(["n"], key, { key }, { ttl });

    pass(20);
    expect(await live()).toEqual(["found", "got", "never", "peeked", "unread"]);
    await client.store.getItem(["n"], "got");
    await client.store.searchItems(["n"], { filter: { key: "found" } });
    await client.store.getItem(["n"], "peeked", { refreshTtl: false });
    pass(20);
    expect(await live()).toEqual(["found", "got", "never"]);
  });
});

describe("the store through the SDK", () => {
  it("embeds the fields that `index` names", async () => {
    const embed = async (texts) => texts.map((text) => (text.includes("cat") ? [1, 0] : [0, 1]));
    const { client } = await listening({
      keep: { config: { store: { index: { dims: 2, fields: ["text"] } } }, embed },
    });
    await client.store.putItem(["n"], "by-default", { text: "cat" });
    await client.store.putItem(["n"], "by-title", { text: "dog", title: "cat" }, { index: ["title"] });
    await client.store.putItem(["n"], "unindexed", { text: "cat" }, { index: false });
    await client.store.putItem(["n"], "other", { text: "dog" });

    const { items } = await client.store.searchItems(["n"], { query: "cat" });
    expect(keysOf({ items: items.filter((item) => item.score > 0.99) })).toEqual(["by-default", "by-title"]);
  });

  it("gives a stand-in for what JSON cannot hold", async () => {
    const { keep, client } = await listening();
    const value = {
      big: 2n ** 70n,
      date: new Date(0),
      map: new Map([[1n, new Set(["a"])]]),
      bytes: [Uint8Array.of(255, 0, 128), Buffer.from("hi")],
      numbers: [Float32Array.of(0.5), BigInt64Array.of(7n), Number.NaN],
      toJSON: "plain",
      toDict: "plain",
    };
    await keep.store.put(["n"], "k", value);
    const expected = {
      big: "1180591620717411303424",
      date: "1970-01-01T00:00:00.000Z",
      map: [["1", ["a"]]],
      bytes: ["/wCA", "aGk="],
      numbers: [[0.5], ["7"], null],
      toJSON: "plain",
      toDict: "plain",
    };
    expect((await client.store.getItem(["n"], "k")).value).toEqual(expected);
    expect((await client.store.searchItems(["n"])).items[0].value).toEqual(expected);
  });

  it("keeps a __proto__ key, a long key and 1,000 levels", async () => {
    const { client } = await listening();
    const text = `{"__proto__":{"admin":true},"deep":${"[".repeat(1000)}${"]".repeat(1000)}}`;
    const key = "한".repeat(4096);
    await client.store.putItem(["n"], key, JSON.parse(text));
    expect(JSON.stringify((await client.store.getItem(["n"], key)).value)).toBe(text);
  });

  it("takes null for a field left out, as other languages send it", async () => {
    const { url, client } = await listening();
    await fetch(`${url}/store/items`, withJson("PUT", { namespace: ["n"], key: "k", value: {}, index: null }));
    const search = { namespace_prefix: ["n"], filter: null, query: null, limit: null, refresh_ttl: null };
    expect(keysOf(await (await fetch(`${url}/store/items/search`, withJson("POST", search))).json())).toEqual(["k"]);
    expect((await (await fetch(`${url}/store/items?namespace=n&key=k&refresh_ttl=False`)).json()).key).toBe("k");
    expect(await refusal(client.store.putItem(["n"], "k", null))).toMatchObject({ status: 422 });
  });
});
