import type { ActiveRuns } from "./graphs/active-runs.js";
import type { Graphs } from "./graphs/graphs.js";
import type { Requests } from "./http/requests.js";

/** What the routes of one app share. */
export interface Services {
  readonly requests: Requests;
  readonly graphs: Graphs;
  readonly runs: ActiveRuns;
  readonly onError: (error: unknown) => void;
}
