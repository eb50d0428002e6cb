import { mock } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { changeCase, recordOf, STAGING_ITEMS } from '../support/cases.js';
import { ok } from '../support/client.js';
import { MODERATE, senderRefersMild } from '../support/examinations.js';
import {
  box,
  button,
  dialog,
  expect as expectSoon,
  field,
  link,
  option,
  PHONE,
  save,
  test,
  toast,
  visit,
} from './fixtures.js';

// A move of the clock can time out the board's request, which then waits for its next turn.
const expect = expectSoon.configure({ timeout: 25_000 });

/** A time in March 2026 on the site's wall clock, from its day and minute. */
const march = (time) => `2026-03-${time}:00`;
const instant = (time) => Date.parse(`${march(time).replace(' ', 'T')}+08:00`);

// The site runs in this process, so this is the server's clock. It stands still between the test's moves.
test.beforeAll(() => mock.timers.enable({ apis: ['Date'], now: instant('01 23:30') }));
test.afterAll(() => mock.timers.reset());

test('a whole night: referred mild, examined again, alerted, transported, cooled for 72 hours and rewarmed @new-browser', async ({
  browser,
  page: desk,
  site,
  admin,
}) => {
  test.slow();
  const clinic = await (await browser.newContext({ ...PHONE, baseURL: site.url })).newPage();
  const screens = [desk, clinic];
  /** Screens read their clocks, and a board whose sign-in has lapsed asks again, every ten seconds. */
  const tick = () => Promise.all(screens.map(({ clock }) => clock.fastForward(10_000)));
  async function moveTo(time) {
    mock.timers.setTime(instant(time));
    for (const { clock } of screens) await clock.setFixedTime(instant(time));
    await tick();
  }
  async function signInAgain(screen) {
    await box(dialog(screen), 'password').fill('demo1234');
    await screen.keyboard.press('Enter');
  }

  const sender = await site.as('sender-a');
  const { id } = await senderRefersMild(sender, { birth: march('01 22:30') });
  const card = desk.locator('.board-card', { hasText: new RegExp(`#${id}(?!\\d)`) });
  const firstDue = card.locator('.due-list li').first();
  const alert = desk.locator('.alert-line:visible', { hasText: `#${id} ` });
  const log = async () => recordOf(await site.as('admin'), id, 'cooling');
  const addToLog = async (changes) => {
    const record = await log();
    await ok(record.patch(changes, (await ok(record.get())).revision));
    await tick();
  };
  const reading = (time, temperature) => {
    const row = `temperatures.r${time.replace(/\D/g, '')}`;
    return { [`${row}.time`]: march(time), [`${row}.temperature`]: temperature };
  };
  async function type(degrees) {
    await expect(dialog(desk).getByRole('textbox', { name: /^核心體溫/ })).toBeFocused();
    await desk.keyboard.type(degrees);
    await desk.keyboard.press('Enter');
  }
  /** Nobody has touched the board for an hour, so it asks who is there. */
  async function measure(degrees) {
    await expect(card).toContainText(`個案 #${id}`);
    await card.getByRole('button', { name: /^記錄體溫/ }).click();
    await signInAgain(desk);
    await type(degrees);
  }
  async function recordNow(path) {
    await card.getByRole('link').click();
    await signInAgain(desk);
    await link(desk.locator('.due-list li').first(), '記錄').click();
    await field(desk, path).getByRole('button', { name: /現在/ }).click();
    await save(desk);
  }

  await test.step('23:30, referred mild at one hour', async () => {
    await moveTo('01 23:30');
    await visit(desk, admin, '/unit-board');
    await visit(clinic, sender, `/case-management/referral/${id}`);
    await expect(alert).toContainText(/新的轉診.*23:30/);
    await expect(card).toContainText(/測試產婦.*降溫時限還有5 小時 00 分至 03-02 04:30.*Stage 1.*再次評估/);
    await expect(card).toContainText('神經學評估 03-02 00:30（1 小時後）');
    await expect(clinic.locator('.due-list')).toHaveText('神經學評估 03-02 00:30（1 小時後）');
    await button(alert, '已收到').click();
    await expect(alert).toBeHidden();
    //SHOT 1
  });

  await test.step('00:40, the examination is overdue, and the clinic finds the baby worse', async () => {
    await moveTo('02 00:40');
    await expect(firstDue).toHaveText('神經學評估 已逾時 10 分鐘');
    await expect(card).toContainText(new RegExp(`個案 #${id}.*3 小時 50 分`));
    await expect(clinic.locator('.due-list .is-urgent')).toContainText('已逾時');
    //SHOT 2
    await link(clinic, '新增評估').click();
    await expect(field(clinic, 'staging.consciousness')).toContainText(/上次（.*23:30）：Irritable/);
    for (const [index, code] of [...MODERATE].entries())
      await option(clinic, `staging.${STAGING_ITEMS[index]}`, code).check();
    await option(clinic, 'seizures', 0).check();
    //SHOT 3
    await button(clinic, '送出評估').click();
    await signInAgain(clinic);
    await expect(clinic.locator('.examination-delivered')).toContainText(/00:40 的評估已送達.*Stage 2.*致電/);
    await expect(clinic.locator('.due-list')).toBeHidden();
  });

  await test.step('the desk is alerted until it acknowledges', async () => {
    await expect(alert).toContainText(/已符合低溫治療條件.*00:40/);
    await tick();
    await expect(firstDue).toHaveText('開始降溫 現在');
    await expect(card).toContainText(/Stage 2.*符合低溫治療條件/);
    await moveTo('02 00:50');
    await expect(card).toContainText('3 小時 40 分');
    //SHOT 4
    await button(alert, '已收到').click();
    await signInAgain(desk);
    await expect(alert).toBeHidden();
  });

  await test.step('02:00, the baby arrives, and is measured before there is a record number', async () => {
    await moveTo('02 02:00');
    const nurse = await site.as('admin');
    const [departure, arrival] = [{ time: march('02 01:15') }, { time: march('02 01:55') }];
    await ok(recordOf(nurse, id, 'transport').save({ team: 0, departure, arrival, passive_cooling: 0 }));
    // However slowly the names come back, a warm baby who is not cooled yet is not called off target.
    await desk.route('**/api/unit-board', (route) => setTimeout(500).then(() => route.continue()));
    await measure('36.1');
    await expect(toast(desk, '已儲存 36.1 °C（02:00）')).toBeVisible();
    await desk.unrouteAll({ behavior: 'wait' });
    await expect(card).toContainText(/2 小時 30 分.*剛剛36\.1 °C.*開始降溫/);

    const admission = { status: 1, medical_history_no: 'T1', sex: 0, referral_time: arrival.time };
    await ok(changeCase(nurse, id, admission));
    await addToLog({ start_date: '2026-03-02', start_time: '02:00' });
    await expect(card).toContainText(/測試產婦降溫中.*T1.*降溫時數1 \/ 72/);
    await expect(card).toContainText('開始回溫 03-05 02:00');
    await expect(card).not.toContainText('開始降溫');
    await visit(clinic, await site.as('sender-a'), `/case-management/referral/${id}`);
    await expect(clinic.locator('.next-examination')).toContainText('不再接受新的評估');
    await expect(clinic.locator('main')).toContainText('Stage 2');
    await expect(clinic.locator('main')).not.toContainText(/36\.1|T1/);
    //SHOT 5
  });

  await test.step('03:20, a temperature is overdue, and a flagged one is not replaced by the next', async () => {
    await moveTo('02 03:20');
    await addToLog({ target_reached: march('02 03:00') });
    await expect(firstDue).toHaveText('量體溫 已逾時 20 分鐘');
    await measure('31.8');
    await expect(dialog(desk).getByRole('alert')).toContainText(/低於 32 °C.*已儲存 31\.8 °C（03:20）/);
    // The nurse goes to the baby, and leaves the dialog open.
    await moveTo('02 03:40');
    await expect(card).toContainText('20 分鐘前');
    //SHOT 6
    await type('33.2');
    await expect(card).toContainText(/2 \/ 72.*33\.2 °C/);
    expect(Object.values((await (await log()).answers()).temperatures)).toMatchObject([
      { time: march('02 02:00'), temperature: 36.1 },
      { time: march('02 03:20'), temperature: 31.8 },
      { time: march('02 03:40'), temperature: 33.2 },
    ]);
    await expect(card).toContainText('量體溫 04:40（1 小時後）');
  });

  await test.step('after 72 hours, rewarming is due', async () => {
    await moveTo('05 01:30');
    const hours = Array.from({ length: 70 }, (_, hour) =>
      new Date(Date.UTC(2026, 2, 2, 4 + hour)).toISOString().slice(8, 16).replace('T', ' '),
    );
    await addToLog(Object.assign({}, ...hours.map((hour) => reading(hour, 33.5))));
    await expect(card).toContainText(/72 \/ 72.*30 分鐘前33\.5 °C.*開始回溫 02:00（30 分鐘後）/);
    await moveTo('05 02:05');
    await expect(firstDue).toHaveText('開始回溫 已逾時 5 分鐘');
    //SHOT 7
    await recordNow('rewarming_start');
    await addToLog(reading('05 02:05', 33.5));
    await desk.goto('/unit-board');
    await expect(card).toContainText(/回溫中.*0 小時 00 分02:05 開始/);
  });

  await test.step('rewarming too fast is flagged, and a rewarmed baby leaves the board', async () => {
    await moveTo('05 03:05');
    await measure('34.4');
    await expect(dialog(desk).getByRole('alert')).toContainText('回溫快於每小時 0.5 °C');
    await button(dialog(desk), '關閉').click();
    await expect(card).toContainText(/1 小時 00 分.*34\.4 °C.*回溫快於/);

    await moveTo('05 09:05');
    await addToLog({ ...reading('05 09:05', 36.6), rewarming_end: march('05 09:05') });
    await expect(card).toBeHidden();
    await expect(alert).toBeHidden();
    await visit(desk, await site.as('admin'), `/cure-management/edit/${id}`);
    const events = [
      '出生2026-03-01 22:30',
      '轉診2026-03-01 23:30',
      '神經學評估.*2026-03-02 00:40',
      '轉送出發2026-03-02 01:15',
      '轉送抵達2026-03-02 01:55',
      '開始降溫2026-03-02 02:00',
      '開始回溫2026-03-05 02:05',
      '回溫完成2026-03-05 09:05',
    ];
    await expect(desk.locator('table', { hasText: '轉送出發' })).toContainText(new RegExp(events.join('.*')));
    //SHOT 8
  });
  await clinic.context().close();
});
