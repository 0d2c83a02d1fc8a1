import type { Checkpointer } from "@threadkeep/core";
import { table } from "../terminal/format.js";

/** A checkpoint without its state. */
export interface Step {
  id: string;
  parentId: string | null;
  metadata: Record<string, unknown>;
  /** The channels that tasks wrote after it. */
  wrote: string[];
}

/** The newest checkpoints of one namespace, oldest first. */
export interface History {
  checkpoints: Step[];
  hasOlder: boolean;
}

export async function readHistory(
  checkpointer: Checkpointer,
  line: { threadId: string; namespace: string },
  limit: number,
): Promise<History> {
  const steps: Step[] = [];
  for await (const { id, parentId, metadata, writes } of checkpointer.list({ ...line, limit: limit + 1 })) {
    steps.push({ id, parentId, metadata, wrote: [...new Set(writes.map(({ channel }) => channel))] });
  }
  return { checkpoints: steps.slice(0, limit).reverse(), hasOlder: steps.length > limit };
}

/** Draws time downwards. The branch that was written last keeps its parent's column, and the others step aside. */
export function drawTree({ checkpoints, hasOlder }: History, shownId: string | undefined): string[] {
  if (checkpoints.length === 0) return ["No checkpoints."];
  const nodes = new Map<string | null, TreeNode>();
  const roots: TreeNode[] = [];
  for (const [position, step] of checkpoints.entries()) {
    const node: TreeNode = { step, children: [], lastWritten: position, parent: nodes.get(step.parentId) };
    (node.parent?.children ?? roots).push(node);
    nodes.set(step.id, node);
  }
  for (const { parent, lastWritten } of [...nodes.values()].reverse()) {
    if (parent) parent.lastWritten = Math.max(parent.lastWritten, lastWritten);
  }

  const rows: string[][] = [];
  // A stack in place of recursion, because a thread may be thousands of checkpoints deep.
  const stack: { node: TreeNode; indent: string; joint: string }[] = [];
  const push = (siblings: TreeNode[], indent: string) => {
    for (const [rank, node] of siblings.sort((a, b) => b.lastWritten - a.lastWritten).entries()) {
      stack.push(rank === 0 ? { node, indent, joint: indent } : { node, indent: `${indent}│ `, joint: `${indent}├─` });
    }
  };
  push(roots, "");
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { step, children } = next.node;
    rows.push([`${next.joint}${step.id === shownId ? "●" : "○"} ${step.id}`, ...describeStep(step)]);
    push(children, next.indent);
  }
  return [...(hasOlder ? ["⋮ older checkpoints: raise --limit to draw them"] : []), ...table(rows)];
}

interface TreeNode {
  readonly step: Step;
  readonly parent: TreeNode | undefined;
  readonly children: TreeNode[];
  /** The position of the newest checkpoint at or below this one. */
  lastWritten: number;
}

function describeStep({ metadata: { step, source }, wrote }: Step): string[] {
  // LangGraph writes to "branch:to:<node>" to schedule a node.
  const channels = wrote.map((channel) => channel.replace(/^branch:to:/, "→ "));
  return [
    typeof step === "number" ? `step ${step}` : "",
    typeof source === "string" ? source : "",
    channels.join(", "),
  ];
}
