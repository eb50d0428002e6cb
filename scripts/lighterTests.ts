// Settings that spare the tests work which none of them looks at.
import { spawnSync } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';

/** A test runs its code too few times to repay V8's optimising compilers, so only the hottest loops get them. */
export const LIGHTER_NODE = ['--no-turbo-inlining', '--interrupt-budget=1000000', '--no-flush-bytecode'];
/** Fewer collections, and none on a core that another test needs. These can be set only as a process starts. */
export const LIGHTER_COLLECTOR = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=512',
  '--single-threaded-gc',
];
export const LIGHTER_COMMAND = '--no-opt';

export const LIGHTER_CHROMIUM = [
  `--js-flags=--no-opt --no-maglev --no-flush-bytecode ${LIGHTER_COLLECTOR.join(' ')}`,
  '--in-process-gpu',
  '--disable-audio-output',
];

/** Pages are laid out and take input as usual, but get no pixels. So a screenshot would be blank. */
export const WITHOUT_PIXELS = [
  '--force-gpu-mem-available-mb=0',
  // A page keeps its frame from one load to the next. This replaces Playwright's list, which has its way of taking screenshots.
  '--enable-features=RenderDocument:level/subframe,NetworkServiceInProcess2',
];

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 2 ** 31;

/** Puts temporary files in memory where there is room, so that no commit waits for a disk. */
function keepTemporaryFilesInMemory() {
  if (!existsSync(IN_MEMORY)) return;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  if (bavail * bsize > ROOM_NEEDED) process.env.TMPDIR ??= IN_MEMORY;
}

/** Linux then lets a process finish its turn when it wakes another, which halves the switches between them. */
const scheduleAsBatch = () => spawnSync('chrt', ['--batch', '--pid', '0', String(process.pid)]);

/** For a test runner, whose workers inherit both. A system that lacks either does without. */
export function lightenThisProcess() {
  keepTemporaryFilesInMemory();
  scheduleAsBatch();
}
