import type { Scenario } from "../harness/scenario.js";
import { coldLoad, history } from "./chat-reads.js";
import { CHAT_SHAPES } from "./chat-shapes.js";
import { chat, concurrentChats, shortChats } from "./chats.js";
import { everydayCommands } from "./commands.js";
import { fileMap, GRAPH_SHAPES } from "./graph-shapes.js";
import { growth, manyThreads } from "./growth.js";
import { httpRoutes } from "./http.js";
import { importSqliteSaver } from "./import.js";
import { THREAD_UPKEEP } from "./plain-threads.js";
import { SEARCHES } from "./searches.js";
import { concurrentCalls, singleCalls } from "./store-calls.js";
import { STORE_FEATURES } from "./store-features.js";
import { SWEEPS } from "./sweeps.js";
import { THREAD_LISTS } from "./thread-lists.js";
import { twoProcesses } from "./two-processes.js";
import { valueSizes } from "./value-sizes.js";

/** Every scenario, in the order of the report. */
export const SCENARIOS: readonly Scenario[] = [
  chat,
  concurrentChats,
  shortChats,
  coldLoad,
  history,
  fileMap,
  ...CHAT_SHAPES,
  ...GRAPH_SHAPES,
  twoProcesses,
  growth,
  manyThreads,
  valueSizes,
  concurrentCalls,
  singleCalls,
  ...STORE_FEATURES,
  ...SEARCHES,
  ...THREAD_UPKEEP,
  ...THREAD_LISTS,
  ...SWEEPS,
  everydayCommands,
  importSqliteSaver,
  httpRoutes,
];
