import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hashPassword } from '../../src/server/features/auth/passwords';
import { enqueue } from '../../src/server/platform/outbox/outbox';
import { admit, recordOf, referralBody } from '../support/cases.js';
import { clientFor, ok, requestToken } from '../support/client.js';
import { useSite } from './site.js';

const site = useSite();
const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000);

test.each([
  ['pending', 1, 'ok', 'ok'],
  ['pending', 6, 'degraded', 'late'],
  ['failed', 6, 'degraded', 'failed'],
  ['failed', 70, 'ok', 'ok'],
  ['sent', 6, 'ok', 'ok'],
])('with a %s message of %i minutes ago, health is %s', async (state, minutes, status, outbox) => {
  const { db } = site.server;
  await db.deleteFrom('outbox').execute();
  await enqueue({ db, now: minutesAgo(minutes) }, [{ channel: 'line', recipient: 'C' }], {
    kind: 'test',
    subject: '',
    body: '',
  });
  await db.updateTable('outbox').set({ state }).execute();
  expect(await ok(site.guest.get('/api/health'))).toEqual({ status, database: 'ok', outbox });
});

test("the log says where a fault lies, and holds nothing of a patient's or a user's", async () => {
  const { id } = await admit(site.admin);
  const record = recordOf(site.admin, id, 'perinatal');
  await ok(record.save({ notes: 'x' }));
  // JSON.parse quotes its input in its message.
  await site.server.db.updateTable('records').set({ answers: 'PRIVATE' }).where('case_id', '=', id).execute();

  const logs = ['log', 'warn', 'error'].map((level) =>
    vi.spyOn(console, level).mockImplementation(() => undefined),
  );
  const replies = [
    await record.get(),
    await site.admin.get('/api/caseManagementAuth', { id }),
    await site.admin.get('/api/caseManagementAuth', { mom_name: 'PRIVATE' }),
    await site.guest.post('/api/emergency', '{"mom_name": PRIVATE'),
    await requestToken(site.guest, 'PRIVATE@demo.test', 'PRIVATE'),
  ];
  const logged = logs.flatMap((log) => log.mock.calls).join('\n');
  vi.restoreAllMocks();

  expect(replies.map(({ status }) => status)).toEqual([500, 500, 200, 400, 401]);
  expect(logged).toMatch(/GET \/api\/:form failed: SyntaxError\n +at /);
  expect(logged + JSON.stringify(replies)).not.toMatch(new RegExp(`PRIVATE|${site.admin.token}`));
});

test('a stopping server finishes the referral under way, and then closes its connection', async () => {
  const [server, before, agent] = [
    await site.startSecond(),
    await site.count('cases'),
    new Agent({ keepAlive: true }),
  ];
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const sending = request(`${server.url}/api/emergency`, { method: 'POST', headers, agent });
  await once(sending, 'continue');

  const stopped = server.stop();
  await expect
    .poll(
      () =>
        fetch(`${server.url}/api/health`).then(
          () => 'open',
          () => 'closed',
        ),
      { timeout: 30_000 },
    )
    .toBe('closed');
  const [reply] = await once(sending.end(JSON.stringify(referralBody())), 'response');
  reply.resume();
  await stopped;
  expect([reply.statusCode, await site.count('cases')]).toEqual([200, before + 1]);
});

test('it does not wait for a connection that a browser opened in advance and never used', async () => {
  const server = await site.startSecond();
  const unused = connect(new URL(server.url).port, '127.0.0.1').resume();
  await once(unused, 'connect');
  // Connections are accepted in order, so by this reply the server has the unused one.
  await ok(clientFor(server.url).get('/api/health'));

  // The time that a stalled client is given never runs out.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [[hadError]] = await Promise.all([once(unused, 'close'), server.stop()]);
  expect(hadError).toBe(false);
});

test('it also finishes a call whose client has left, so that a wrong guess is still audited', async () => {
  const server = await site.startSecond();
  const [attempts, entries] = [await site.count('sign_in_attempts'), await site.count('audit_entries')];
  // The guess waits behind these.
  const hashing = Array.from({ length: 12 }, () => hashPassword('busy', '127.0.0.1'));
  const headers = { 'content-type': 'application/json' };
  const guess = request(`${server.url}/oauth/token`, { method: 'POST', headers }).on(
    'error',
    () => undefined,
  );
  guess.end(
    JSON.stringify({ grant_type: 'password', client_id: 2, username: 'left@demo.test', password: 'wrong' }),
  );
  await expect
    .poll(() => site.count('sign_in_attempts'), { interval: 5, timeout: 30_000 })
    .toBeGreaterThan(attempts);

  guess.destroy();
  await server.stop();
  await Promise.all(hashing);
  expect(await site.count('audit_entries')).toBe(entries + 1);
});
