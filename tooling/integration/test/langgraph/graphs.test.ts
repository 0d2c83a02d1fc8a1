import { setMaxListeners } from "node:events";
import { onEverySetup } from "../support/setups.js";
import { callerTests } from "./caller-tests.js";
import { comparisonTests } from "./comparison-tests.js";
import { flowTests } from "./flow-tests.js";
import { raceTests } from "./race-tests.js";
import { removalTests } from "./removal-tests.js";
import { stateTests } from "./state-tests.js";

// LangGraph listens on a run's signal once for each task, which would draw a warning.
setMaxListeners(0);

// One file, so that LangChain is loaded and each setup's tables are made only once.
onEverySetup({
  "control flow": flowTests,
  "state and store": stateTests,
  races: raceTests,
  "deletes, expiry and trimming": removalTests,
  "ways to call a graph": callerTests,
  "beside MemorySaver": comparisonTests,
});
