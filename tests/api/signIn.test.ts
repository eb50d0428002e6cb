import { expect, test } from 'vitest';
import { requestToken } from '../support/client.js';
import { storageForTest, withServer } from './ownSite.js';
import { useSite } from './site.js';

const site = useSite(async () => ({ TRUST_PROXY: 'on' }));
const from = (address) => site.client(undefined, { 'x-forwarded-for': address });

test('a token names its user, with their hospital and codes', async () => {
  const { body } = await site.viewer.get('/api/info');
  expect(body.user).toMatchObject({
    email: 'viewer@demo.test',
    permission: '21,31',
    hospital: { id: 1, hospital_name: '成大醫院' },
  });
  expect(JSON.stringify(body)).not.toContain('argon2');
});

test.each([' Admin@Demo.TEST ', 'ａｄｍｉｎ＠ｄｅｍｏ．ｔｅｓｔ'])(
  '"%s" is the same account',
  async (typed) => {
    expect((await requestToken(site.guest, typed)).status).toBe(200);
  },
);

test('a wrong password and an unknown account get the same answer', async () => {
  const wrong = await requestToken(site.guest, 'admin@demo.test', 'demo12345');
  const unknown = await requestToken(site.guest, 'nobody@demo.test');
  expect([wrong.status, wrong.body.message]).toEqual([401, '帳號或密碼輸入錯誤']);
  expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
});

test('the hospital type must match the account', async () => {
  const attempt = (email, hospital_type) => requestToken(site.guest, email, 'demo1234', { hospital_type });
  expect((await attempt('sender-a@demo.test', 1)).body).toEqual({
    code: 'wrongHospitalType',
    message: '此帳號不屬於成大醫院',
    errors: {},
  });
  expect((await attempt('admin@demo.test', 2)).body.message).toBe('此帳號不屬於其他醫院');
  expect((await attempt('sender-a@demo.test', 2)).status).toBe(200);
});

test('passwords are stored as argon2id, and tokens only as digests', async () => {
  const { db } = site.server;
  // The shared demo has cheaper hashes, so this one is seeded by the server itself.
  const users = await withServer((await storageForTest()).env, (own) =>
    own.db.selectFrom('users').select('password_hash').execute(),
  );
  expect(users).not.toEqual([]);
  for (const user of users) expect(user.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,/);
  expect(JSON.stringify(await db.selectFrom('tokens').selectAll().execute())).not.toContain(site.admin.token);
});

test('signing out ends that token at once, and no other', async () => {
  const second = await site.signIn('admin@demo.test');
  expect((await second.get('/api/logout')).status).toBe(200);
  expect((await second.get('/api/info')).status).toBe(401);
  expect((await site.admin.get('/api/info')).status).toBe(200);
});

test('a token lapses after 30 idle minutes, and use keeps it alive', async () => {
  const client = await site.receiverWith([21]);
  const tokens = () => site.server.db.updateTable('tokens').where('user_id', '=', client.user.id);
  const idleFor = (minutes) =>
    tokens()
      .set({ used_at: new Date(Date.now() - minutes * 60_000).toISOString() })
      .execute();

  await idleFor(29);
  expect((await client.get('/api/info')).status).toBe(200);
  const { used_at } = await site.server.db
    .selectFrom('tokens')
    .select('used_at')
    .where('user_id', '=', client.user.id)
    .executeTakeFirstOrThrow();
  expect(Date.parse(used_at)).toBeGreaterThan(Date.now() - 10 * 60_000);
  await idleFor(31);
  expect((await client.get('/api/info')).body.message).toBe('請重新登入');
});

test('repeated failures get 423 at that address only, even when sent at once', async () => {
  const guesses = await Promise.all(
    Array.from({ length: 12 }, () => requestToken(from('192.0.2.1'), 'sender-b@demo.test', 'guess123')),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5);
  expect((await requestToken(from('192.0.2.1'), 'sender-b@demo.test')).status).toBe(423);
  // What a client puts before the proxy's own entry is not believed.
  expect((await requestToken(from('192.0.2.9, 192.0.2.1'), 'sender-b@demo.test')).status).toBe(423);

  expect((await requestToken(from('192.0.2.2'), 'sender-b@demo.test')).status).toBe(200);
  expect((await requestToken(from('192.0.2.1'), 'sender-a@demo.test')).status).toBe(200);
});

test('messages follow Accept-Language', async () => {
  const { body } = await site.client(undefined, { 'accept-language': 'en-GB' }).get('/api/info');
  expect(body.message).toBe('Please sign in again');
});
