/** What each piece of work still gets when the total is spent. */
const LEAST_MS = 25;

/**
 * Runs work that bad input could make endless, such as a user's regular expression. All the work
 * given to one limit shares its time. What is cut off gives undefined.
 */
export function timeLimit(total_ms: number): <Result>(work: () => Result) => Result | undefined {
  let left = total_ms;
  return <Result>(work: () => Result) => {
    const vm = globalThis.process?.getBuiltinModule?.('node:vm');
    const [start, timeout] = [Date.now(), Math.max(left, LEAST_MS)];
    try {
      return vm ? (vm.runInNewContext('work()', { work }, { timeout }) as Result) : work();
    } catch {
      // Out of time, or of stack.
      return undefined;
    } finally {
      left -= Date.now() - start;
    }
  };
}
