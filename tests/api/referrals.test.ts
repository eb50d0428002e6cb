import { describe, expect, test } from 'vitest';
import { guestKeyAfter } from '../../src/contract/guestKey';
import {
  examination,
  HISTORY,
  readCase,
  recordOf,
  refer,
  referralBody,
  taipeiTime,
} from '../support/cases.js';
import { ok } from '../support/client.js';
import { useSite } from './site.js';

const site = useSite();
const send = (changes, headers) => site.guest.post('/api/emergency', referralBody(changes), headers);

test("a guest's referral fills three records and a pending case", async () => {
  const body = referralBody({ seizures: 0, body_temperature: 36.4 });
  const receipt = await ok(site.guest.post('/api/emergency', body));
  expect(receipt).toMatchObject({ status: 0, source: 'guest', hie_stage: 2, birth: body.birth });

  const { perinatal_history, staging, ...information } = body;
  const answersOf = (form) => recordOf(site.admin, receipt.id, form).answers();
  expect(await answersOf('referralInformation')).toEqual({
    ...information,
    hospital: { hospital_name: '測試診所' },
  });
  expect(await answersOf('perinatalHistory')).toEqual(perinatal_history);
  expect(await answersOf('staging')).toEqual(staging);
});

test('the birth, the mother and the hospital are stored with the case alone', async () => {
  const { id } = await refer(site.guest, { mom_name: '只存一次' });
  const rows = await site.server.db
    .selectFrom('records')
    .select('answers')
    .where('case_id', '=', id)
    .execute();
  expect(JSON.stringify(rows)).not.toMatch(/只存一次|測試診所|birth/);
});

describe('the server derives the stage', () => {
  test.each([
    ['000000000', 0, 0, false],
    ['000000000', 1, 2, false],
    ['111111110', 0, 1, false],
    ['100000000', 0, 1, false],
    ['332200000', 0, 3, false],
    ['330000000', 0, 1, true],
  ])('examination %s with seizures %i is stage %i', async (codes, seizures, hie_stage, borderline) => {
    expect(await refer(site.guest, { staging: examination(codes), seizures })).toMatchObject({
      hie_stage,
      borderline,
    });
  });

  test.each([undefined, null, {}, { consciousness: null }])('staging %j is not assessed', async (staging) => {
    const receipt = await refer(site.guest, { staging, seizures: 1 });
    expect(receipt.hie_stage).toBeNull();
    expect((await ok(recordOf(site.admin, receipt.id, 'staging').get())).revision).toBe(0);
  });

  test('whatever the request says of stage and status', async () => {
    const staging = { ...examination('333333332'), hie_stage: 0 };
    expect(await refer(site.guest, { id: 1, status: 1, hie_stage: 0, staging })).toMatchObject({
      status: 0,
      hie_stage: 3,
    });
  });

  test('again when the examination or the seizures are corrected', async () => {
    const { id } = await refer(site.guest);
    await ok(recordOf(site.admin, id, 'staging').save(examination('100000000')));
    expect((await readCase(site.admin, id)).hie_stage).toBe(1);
    const information = recordOf(site.admin, id, 'referralInformation');
    await ok(information.save({ ...(await information.answers()), seizures: 1 }));
    expect((await readCase(site.admin, id)).hie_stage).toBe(2);
    await ok(recordOf(site.admin, id, 'staging').save({}));
    expect((await readCase(site.admin, id)).hie_stage).toBeNull();
  });
});

describe('hospitals', () => {
  test('a typed name stays with its referral, unverified and offered to nobody', async () => {
    const receipt = await refer(site.guest, { hospital: { id: null, hospital_name: '沒聽過的診所' } });
    expect(receipt.hospital).toEqual({ id: null, hospital_name: '沒聽過的診所', verified: false });
    expect(JSON.stringify(await ok(site.guest.get('/api/hospitalList')))).not.toContain('沒聽過');
  });

  test.each([{ id: 2 }, { id: 2, hospital_name: '別的名字' }, { hospital_name: ' 示範甲 婦幼醫院 ' }])(
    '%j is a known hospital',
    async (hospital) => {
      expect((await refer(site.guest, { hospital })).hospital).toEqual({
        id: 2,
        hospital_name: '示範甲婦幼醫院',
        verified: true,
      });
    },
  );

  test("a sender's hospital and name come from the account", async () => {
    const receipt = await refer(
      site.senderA,
      { hospital: { id: 3 }, hospital_id: 3, user_name: '冒名' },
      '/api/caseManagementAuthOther',
    );
    expect(receipt).toMatchObject({
      hospital_id: 2,
      source: 'sender',
      referral_information: { user_name: '示範護理師甲' },
    });
  });
});

describe('bad input names its field and stores nothing', () => {
  const history = (changes) => ({ perinatal_history: { ...HISTORY, ...changes } });
  test.each([
    ['mom_name', { mom_name: '  ' }, '請輸入轉診孕婦姓名'],
    ['mom_name', { mom_name: 'a\u0000b' }, '含有無法儲存的字元，請重新輸入'],
    ['mom_name', { mom_name: '名'.repeat(101) }, '最多 100 個字'],
    ['hospital.hospital_name', { hospital: undefined }, '請選擇所屬醫院名稱'],
    ['hospital.id', { hospital: { id: 999 } }, '查無此醫院，或該醫院已停用'],
    ['hospital.id', { hospital: { id: 2 ** 40 } }, '查無此醫院，或該醫院已停用'],
    ['user_phone', { user_phone: '不知道' }, '請輸入完整的電話號碼'],
    ['birth', { birth: taipeiTime(-1) }, '出生時間不可晚於現在'],
    ['birth', { birth: '2026-02-30 03:10:00' }, '沒有這個日期'],
    ['apgar_score_1', { apgar_score_1: 11 }, '不可大於 10'],
    ['apgar_score_1', { apgar_score_1: null }, '請選擇1分鐘Apgar score'],
    ['apgar_score_5', { apgar_score_5: 2.5 }, '請輸入整數'],
    ['bbw', { bbw: 0 }, '必須大於 0'],
    ['oca', { oca: false }, '資料型態不正確'],
    ['nickname', { nickname: 'x' }, '表單沒有這個欄位'],
    ['perinatal_history.ph', history({ ph: 70 }), '不可大於 14'],
    ['perinatal_history.ph', history({ ph: null }), '請輸入PH (酸鹼值)'],
    [
      'perinatal_history.ph',
      history({ blood_gas: 0, base_excess: null }),
      '依目前的其他回答，此欄位不可填寫',
    ],
    ['perinatal_history.other_word', history({ other_word: 'x' }), '依目前的其他回答，此欄位不可填寫'],
    ['perinatal_history.event', history({ event: [13] }), '不是此欄位的選項'],
    ['perinatal_history.event', history({ event: '1,7' }), '資料型態不正確'],
    ['staging.autonomic_symptom_breathing', { staging: examination('222222203') }, '不是此欄位的選項'],
    [
      'staging.tone',
      { staging: { ...examination('222222201'), tone: null } },
      'Staging需全部填寫或全部都不填',
    ],
  ])('%s in %j', async (path, changes, message) => {
    const before = await Promise.all(['cases', 'record_revisions', 'audit_entries'].map(site.count));
    const { status, errors } = await send(changes);
    expect([status, errors]).toEqual([422, { [path]: [message] }]);
    expect(await Promise.all(['cases', 'record_revisions', 'audit_entries'].map(site.count))).toEqual(before);
  });
});

test('warnings and the contradiction never refuse', async () => {
  expect((await send({ bbw: 3.2, gestation_age: 46, staging: examination('000000200') })).status).toBe(200);
});

test('phones and names are stored as typed, and dates as understood', async () => {
  const typed = { user_phone: '06-2353535 分機 123', mom_name: '<b>王</b>　３號' };
  const receipt = await refer(site.guest, { ...typed, birth: '115/1/2 930' });
  expect(receipt.referral_information).toMatchObject({ ...typed, birth: '2026-01-02 09:30:00' });
});

describe('an Idempotency-Key', () => {
  test('makes one case of many sends, each with the first reply', async () => {
    const [before, body] = [await site.count('cases'), referralBody()];
    const reordered = Object.fromEntries(Object.entries(body).reverse());
    const replies = await Promise.all(
      [body, body, reordered, body].map((same) =>
        site.guest.post('/api/emergency', same, { 'idempotency-key': 'once' }),
      ),
    );
    await site.restart();
    replies.push(await site.guest.post('/api/emergency', body, { 'idempotency-key': 'once' }));
    for (const reply of replies) expect([reply.status, reply.body]).toEqual([200, replies[0].body]);
    expect(await site.count('cases')).toBe(before + 1);
  });

  test('refuses another body, and reveals nothing of the first', async () => {
    await ok(send({ mom_name: '第一位' }, { 'idempotency-key': 'twice' }));
    const second = await send({ mom_name: '第二位' }, { 'idempotency-key': 'twice' });
    expect(second.status).toBe(409);
    expect(JSON.stringify(second.body)).not.toContain('第一位');
  });

  test("of a sender who goes on as a guest makes a case only if the sender's own did not", async () => {
    const { id } = (await site.senderA.get('/api/info')).body.user;
    const [arrived, lost] = ['1111111-2222222-3333333-4444444', '5555555-6666666-7777777-8888888'];
    await ok(
      site.senderA.post('/api/caseManagementAuthOther', referralBody(), { 'idempotency-key': arrived }),
    );
    const before = await site.count('cases');
    const asGuest = (key) => send({}, { 'idempotency-key': guestKeyAfter(id, key) });
    expect(await asGuest(arrived)).toMatchObject({ status: 409, body: { code: 'keyReused' } });
    expect([(await asGuest(lost)).status, (await asGuest(lost)).status]).toEqual([200, 200]);
    expect(await site.count('cases')).toBe(before + 1);
  });

  test('is not used up by a refused request', async () => {
    expect((await send({ bbw: null }, { 'idempotency-key': 'retry' })).status).toBe(422);
    expect((await send({}, { 'idempotency-key': 'retry' })).status).toBe(200);
  });
});
