import { hash } from '@node-rs/argon2';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { DEMO_PASSWORD } from '../../src/server/features/demo/accounts';
import { sqliteFileIn } from '../../src/server/platform/db/sqlite';
import { scratchFolder } from './folders.js';
import { startOn } from './storage.js';

/** The demo's babies have their ages at the moment of seeding, and tests count on those. */
const FRESH_MS = 180_000;

/** With one of these the demo is seeded differently, or elsewhere. */
const SEEDING_SETTINGS = ['DATABASE_URL', 'DEMO_HISTORY', 'FORMS_DIR', 'TIME_ZONE'];

/** A hash states its own cost, so the server checks this one in the same way, only sooner. */
const CHEAPEST = { memoryCost: 8, timeCost: 1 };

let seeded;

async function seed() {
  const [at, folder] = [Date.now(), scratchFolder()];
  const server = await startOn({ PORT: '0', DATA_DIR: folder });
  const password_hash = await hash(DEMO_PASSWORD, CHEAPEST);
  await server.db
    .updateTable('users')
    .set({ password_hash })
    .where('password_hash', 'is not', null)
    .execute();
  await server.stop();
  const bytes = readFileSync(sqliteFileIn(folder));
  rmSync(folder, { recursive: true });
  return { at, bytes };
}

/** Copies a seeded demo into DATA_DIR where the settings allow it, so that the server need not seed its own. */
export async function copyDemoFor(env) {
  if (SEEDING_SETTINGS.some((name) => env[name])) return;
  // A test may have moved the clock either way.
  if (!seeded || Math.abs(Date.now() - seeded.at) > FRESH_MS) seeded = await seed();
  writeFileSync(sqliteFileIn(env.DATA_DIR), seeded.bytes, { mode: 0o600 });
}
