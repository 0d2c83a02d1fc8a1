import type { Problem } from "@threadkeep/core";
import { formatNamespace } from "../arguments.js";
import { Failure } from "../failure.js";
import { counted } from "../terminal/format.js";

export function describeProblem(problem: Problem): string {
  if ("threadId" in problem) return `Thread ${problem.threadId}: ${problem.message}`;
  return `Item ${formatNamespace(problem.namespace)} ${problem.key}: ${problem.message}`;
}

export function failIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new Failure(`What is damaged was left out: ${counted(problems.length, "problem")}.`);
}
