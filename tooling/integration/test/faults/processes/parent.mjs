/** What the test passed to this process. */
export const parameters = JSON.parse(process.argv[2]);

const driver = await import(parameters.driver);

/** Opens the test's database. */
export const open = (options = {}, target = parameters.target) => driver.open(target, { sweeper: false, ...options });

/** Sends the test a message. */
export const tell = (type, fields = {}) => process.send({ type, ...fields });

// The test may itself be killed.
process.on("disconnect", () => process.exit(1));
