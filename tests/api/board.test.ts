import { beforeAll, describe, expect, test, vi } from 'vitest';
import { admit, approve, changeCase, examination, recordOf, refer, taipeiTime } from '../support/cases.js';
import { ok } from '../support/client.js';
import { examine, examined, referMild } from '../support/examinations.js';
import { passHours } from './ownSite.js';
import { useSite } from './site.js';

// Late in the evening, the day's specimens fall due before the next temperature and change the order.
beforeAll(() => {
  const noon = new Date(`${taipeiTime().slice(0, 10)}T12:00+08:00`);
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true }).setSystemTime(noon);
  return () => vi.useRealTimers();
});

const site = useSite();
const MILD = examination('111111110');

const boardOf = async (client = site.admin) => (await client.get('/api/unit-board')).body;
const cardOf = async ({ id }, client) => (await boardOf(client)).data.find((card) => card.id === id);
const kindsOf = (card) => card.due.map(({ kind, overdue }) => `${kind}${overdue ? '!' : ''}`);
const withoutSpecimens = (kinds) => kinds.filter((kind) => kind !== 'specimen');

/** A baby whose cooling began so many hours ago, at 3 hours old. Each reading is [hours ago, degrees]. */
async function cooling(hoursAgo, readings = [], more = {}) {
  const baby = await admit(site.admin, { birth: taipeiTime(hoursAgo + 3) });
  const [start_date, start_time] = taipeiTime(hoursAgo).slice(0, 16).split(' ');
  const temperatures = Object.fromEntries(
    readings.map(([ago, temperature], row) => [`r${row}`, { time: taipeiTime(ago), temperature }]),
  );
  await ok(recordOf(site.admin, baby.id, 'cooling').save({ start_date, start_time, temperatures, ...more }));
  return baby;
}

const endStay = ({ id }, kind) =>
  ok(recordOf(site.admin, id, 'outcome').save({ kind, date: taipeiTime().slice(0, 10) }));

test("until cooling begins, a card has the referral's, the examinations' and the transport's temperatures", async () => {
  const { id } = await referMild(site.guest, { body_temperature: 38.7 });
  const shownTo = async (client) =>
    (await cardOf({ id }, client)).readings.map(({ temperature, flags }) => [temperature, ...flags]);
  await ok(examine(site.admin, id, examined('111111110', 1, { body_temperature: 36.5 })));
  const departure = { time: taipeiTime(0.5), temperature: 35.2 };
  await ok(recordOf(site.admin, id, 'transport').save({ departure, arrival: { temperature: 34.8 } }));
  const desk = await site.receiverWith([21]);
  expect(await shownTo(desk)).toEqual([[36.5], [35.2], [38.7, 'fever']]);

  await approve(site.admin, id);
  expect([await shownTo(desk), await shownTo(site.admin)]).toEqual([[], [[36.5], [35.2], [38.7, 'fever']]]);
  const [start_date, start_time] = taipeiTime().slice(0, 16).split(' ');
  await ok(recordOf(site.admin, id, 'cooling').save({ start_date, start_time }));
  expect(await shownTo(site.admin)).toEqual([]);
});

describe('who is on the board', () => {
  test('each baby has the phase and the next thing due, the most urgent first', async () => {
    const calm = await cooling(28, [[0.2, 33.5]]);
    const rewarming = await cooling(74, [[0.5, 34]], { rewarming_start: taipeiTime(2) });
    const overdue = await cooling(10, [[2, 33.5]]);
    const tooCold = await cooling(10, [[0.1, 31.5]]);
    const mild = await admit(site.admin, { birth: taipeiTime(1), staging: MILD });
    const met = await refer(site.guest, { birth: taipeiTime(1) });
    const metSooner = await admit(site.admin, { birth: taipeiTime(5) });

    const expected = [metSooner, met, tooCold, overdue, mild, rewarming, calm].map(({ id }) => id);
    const cards = (await boardOf()).data.filter(({ id }) => expected.includes(id));
    expect(cards.map(({ id }) => id)).toEqual(expected);
    expect(cards.map((card) => [card.phase, ...withoutSpecimens(kindsOf(card))])).toEqual([
      ['window', 'startCooling'],
      ['window', 'startCooling', 'review'],
      ['cooling', 'temperature', 'rewarming'],
      ['cooling', 'temperature!', 'rewarming'],
      ['window', 'examination'],
      ['rewarming', 'temperature'],
      ['cooling', 'temperature', 'rewarming'],
    ]);
    expect(cards[1]).toMatchObject({
      pending: true,
      hie_stage: 2,
      verdict: 'met',
      baby: { mom_name: '測試產婦' },
    });
    expect(cards[2].readings).toMatchObject([{ temperature: 31.5, flags: ['tooCold', 'offTarget'] }]);
    expect(kindsOf(cards[6])).toContain('specimen');
  });

  test('a baby leaves when declined, not cooled, rewarmed or dead, but not when transferred', async () => {
    const declined = await refer(site.guest);
    await ok(changeCase(site.admin, declined.id, { status: 3, reason: '無床' }));
    const notCooled = await admit(site.admin);
    await ok(changeCase(site.admin, notCooled.id, { th: 0 }));
    const rewarmed = await cooling(80, [], { rewarming_start: taipeiTime(8), rewarming_end: taipeiTime(1) });
    const [dead, transferred] = [await cooling(10), await cooling(10, [[0.1, 33.5]])];
    await endStay(dead, 2);
    await endStay(transferred, 1);
    for (const baby of [declined, notCooled, rewarmed, dead]) expect(await cardOf(baby)).toBeUndefined();
    const card = await cardOf(transferred);
    expect([card.transferred, kindsOf(card)]).toEqual([true, ['temperature', 'rewarming']]);
  });

  test('past the window, a pending referral and a call to phone stay', async () => {
    const late = await admit(site.admin, { birth: taipeiTime(7) });
    const mild = await admit(site.admin, { birth: taipeiTime(7), staging: MILD });
    const old = await refer(site.guest, { birth: taipeiTime(24 * 60) });
    expect(kindsOf(await cardOf(late))).toEqual(['phone']);
    expect(await cardOf(mild)).toBeUndefined();
    expect(await cardOf(old)).toMatchObject({ phase: 'review', window_end: null, verdict_current: false });
  });

  test('a course that was never finished has a card for a week, and is then listed until it is a month old', async () => {
    const babies = [await cooling(24 * 6), await cooling(24 * 8), await cooling(24 * 32)];
    const { data, meta } = await boardOf();
    const among = (listed) => babies.map((baby) => listed.some(({ id }) => id === baby.id));
    expect([among(data), among(meta.unfinished)]).toEqual([
      [true, false, false],
      [false, true, false],
    ]);
    expect(kindsOf(await cardOf(babies[0]))[0]).toBe('rewarming!');
  });

  test('a missing start is unknown, and a reading in the future is not the last', async () => {
    const unstarted = await admit(site.admin, { birth: taipeiTime(30) });
    await ok(changeCase(site.admin, unstarted.id, { th: 1 }));
    const card = await cardOf(unstarted);
    expect([card.phase, card.since, card.due[0].kind]).toEqual(['cooling', null, 'recordStart']);

    const mistyped = await cardOf(
      await cooling(10, [
        [2, 33.4],
        [-24, 33.6],
      ]),
    );
    expect(mistyped).toMatchObject({ doubtful_times: true, readings: [{ temperature: 33.4 }] });
    expect(kindsOf(mistyped)[0]).toBe('temperature!');
  });
});

test("each part follows the user's codes", async () => {
  const [pending, admitted] = [await refer(site.guest), await admit(site.admin)];
  const cooled = await cooling(1, [[0.1, 33.5]]);
  const seenWith = async (codes) => {
    const user = await site.receiverWith(codes);
    const cards = await Promise.all([pending, admitted, cooled].map((baby) => cardOf(baby, user)));
    return cards.map((card) => card && [card.reads_temperatures, card.takes_temperature]);
  };
  expect(await seenWith([21])).toEqual([[true, false], [false, false], undefined]);
  expect(await seenWith([23])).toEqual([[true, true], [false, false], undefined]);
  expect(await seenWith([31])).toEqual([undefined, [true, false], [true, false]]);
  expect(await seenWith([33])).toEqual([undefined, [true, true], [true, true]]);
  const others = [site.guest, site.senderA, await site.receiverWith([32, 41])];
  const replies = await Promise.all(others.map((client) => client.get('/api/unit-board')));
  expect(replies.map(({ status }) => status)).toEqual([401, 403, 403]);
});

test('watching is logged once an hour or for a new baby, keeps no sign-in alive, and then names nobody', async () => {
  await cooling(24 * 9);
  const nurse = await site.receiverWith([21, 31]);
  const entries = () =>
    site.server.db
      .selectFrom('audit_entries')
      .select('detail')
      .where('user_id', '=', nurse.user.id)
      .where('action', '!=', 'auth.signIn')
      .execute();
  for (let poll = 0; poll < 5; poll++) await boardOf(nurse);
  expect(await entries()).toHaveLength(1);
  const baby = await refer(site.guest, { mom_name: '看板產婦' });
  expect((await cardOf(baby, nurse)).baby.mom_name).toBe('看板產婦');
  const ofBaby = await ok(site.admin.get('/api/auditLog', { case_management_id: baby.id }));
  expect(ofBaby.map(({ action }) => action)).toContain('board.read');

  passHours(0.3);
  expect((await boardOf(nurse)).meta.idle).toBe(false);
  passHours(0.3);
  const lapsed = await boardOf(nurse);
  expect(lapsed.meta.idle).toBe(true);
  expect(JSON.stringify(lapsed)).not.toMatch(/產婦|診所|DEMO|"birth"/);
  expect(kindsOf(lapsed.data.find(({ id }) => id === baby.id))).toEqual(['startCooling', 'review!']);
  expect((await nurse.get('/api/home')).status).toBe(401);
  expect(await entries()).toHaveLength(2);
  passHours(0.5);
  await boardOf(nurse);
  expect(await entries()).toHaveLength(3);
});
