import type { Scenario } from "../harness/scenario.js";
import { coldLoad, history } from "./chat-reads.js";
import { chat, concurrentChats, shortChats } from "./chats.js";
import { httpRoutes } from "./http.js";
import { concurrentCalls, singleCalls } from "./store-calls.js";

/** Every scenario, in the order of the report. */
export const SCENARIOS: readonly Scenario[] = [
  chat,
  concurrentChats,
  shortChats,
  coldLoad,
  history,
  concurrentCalls,
  singleCalls,
  httpRoutes,
];
