import { open } from "@threadkeep/sqlite";
import { check, linesFrom } from "../check.js";
import { createAssistant, preferencesOf } from "./assistant.js";

export async function showPreferences(file: string): Promise<void> {
  const keep = await open(file);
  const { say } = createAssistant(keep);
  const storedFor = async (userId: string) => (await keep.store.get(preferencesOf(userId), "profile"))?.value ?? null;

  const korean = { language: "ko", response_format: "bullets" };
  check(
    "Alice sets Korean and bullets; a field that is not allowed is left out",
    await say("alice", "alice-1", "Korean bullets, please", { ...korean, role: "admin" }),
    { preferences: korean, turns: ["Korean bullets, please", "- 알겠습니다."] },
  );
  check("A new thread of hers has those, but not the old turns", await say("alice", "alice-2", "Hello"), {
    preferences: korean,
    turns: ["Hello", "- 알겠습니다."],
  });

  const bob = await say("bob", "bob-1", "Hi");
  check("Bob has the defaults", bob.preferences, { language: "en", response_format: "paragraph" });
  check("Nothing is stored for Bob", await storedFor("bob"), null);

  const prose = { language: "ko", response_format: "paragraph" };
  const patched = await say("alice", "alice-2", "No more bullets", { response_format: "paragraph" });
  check("A patch of one field keeps the other", patched.preferences, prose);
  check("Her first thread continues, with the newest preferences", await say("alice", "alice-1", "I am back"), {
    preferences: prose,
    turns: ["Korean bullets, please", "- 알겠습니다.", "I am back", "알겠습니다."],
  });

  const [first, second] = await Promise.all([
    say("alice", "alice-1", "English now", { language: "en" }),
    say("alice", "alice-2", "Bullets again", { response_format: "bullets" }),
  ]);
  const both = { language: "en", response_format: "bullets" };
  check("Two edits at once both survive", await storedFor("alice"), both);
  await keep.close();

  check(
    "A second process reads it all back",
    JSON.parse(linesFrom(new URL("read-back.js", import.meta.url), file).join("")),
    {
      threads: { "alice-1": first.turns, "alice-2": second.turns, "bob-1": bob.turns },
      stored: { "users/alice/preferences": both },
    },
  );
}
