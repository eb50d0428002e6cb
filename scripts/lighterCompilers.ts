// A test runs its code too few times to repay V8's optimising compilers, which took a fifth of the suite's time.

/** Only the hottest loops are optimised, and nothing is compiled twice. */
export const LIGHTER_NODE = ['--no-turbo-inlining', '--interrupt-budget=1000000', '--no-flush-bytecode'];
/** Fewer collections, and none on a core that another test needs. These can be set only as a process starts. */
export const LIGHTER_COLLECTOR = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--single-threaded-gc',
];
export const LIGHTER_COMMAND = '--no-opt';
export const LIGHTER_CHROMIUM = '--js-flags=--no-opt --no-maglev';
