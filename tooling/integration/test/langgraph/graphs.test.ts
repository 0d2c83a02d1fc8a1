import { onEverySetup } from "../support/setups.js";
import { comparisonTests } from "./comparison-tests.js";
import { flowTests } from "./flow-tests.js";
import { raceTests } from "./race-tests.js";
import { stateTests } from "./state-tests.js";

// One file, so that LangChain is loaded and each setup's tables are made only once.
onEverySetup({
  "control flow": flowTests,
  "state and store": stateTests,
  races: raceTests,
  "beside MemorySaver": comparisonTests,
});
