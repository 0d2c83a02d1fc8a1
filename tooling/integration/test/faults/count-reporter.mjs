/** Prints what the fault tests that passed have counted, by setup. */
export default class CountReporter {
  #table = {};

  onTestCaseResult(test) {
    const { setup, counts = {} } = test.meta();
    if (test.result().state !== "passed") return;
    for (const [what, count] of Object.entries(counts)) {
      this.#table[what] ??= { total: 0 };
      for (const column of ["total", setup]) this.#table[what][column] = (this.#table[what][column] ?? 0) + count;
    }
  }

  onTestRunEnd() {
    console.table(Object.fromEntries(Object.entries(this.#table).sort()));
  }
}
