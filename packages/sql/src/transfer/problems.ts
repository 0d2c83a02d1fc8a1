import { type Problem, ThreadkeepError, type TransferOptions } from "@threadkeep/core";
import { checkOptions, invalidInput } from "@threadkeep/core/internal";

/** What to do with something damaged: what the caller says, or else fail with its name. */
export function damageHandlerOf(options: TransferOptions, what: "export" | "restore"): (problem: Problem) => void {
  const { onDamaged } = checkOptions(options, ["onDamaged"], what);
  if (typeof onDamaged === "function") return onDamaged;
  if (onDamaged !== undefined) throw invalidInput("onDamaged must be a function.");
  return (problem) => {
    const name =
      "threadId" in problem ? `thread ${JSON.stringify(problem.threadId)}` : `item ${JSON.stringify(problem.key)}`;
    throw new ThreadkeepError("corrupt", `Cannot ${what} ${name}. ${problem.message}`);
  };
}

/** Stands for the id of a thread whose row does not tell it. */
export function unknownId(key: Buffer): string {
  return `(unknown, with key ${key.toString("hex")})`;
}
