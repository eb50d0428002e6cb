import { ok } from '../support/client.js';
import { copyOfForms } from '../support/folders.js';
import { keptOnDevice } from './device.js';
import {
  box,
  button,
  dialog,
  expect,
  expectUsable,
  field,
  link,
  option,
  PHONE,
  test,
  visit,
} from './fixtures.js';
import { letSignInsLapse } from './signIns.js';
import {
  choose,
  fillBaby,
  fillHistory,
  fillReferrer,
  fillStaging,
  next,
  reachChoice,
} from './wizardSteps.js';

const referred = (admin) => ok(admin.get('/api/caseManagementAuth', { mom_name: '測試產婦' }));

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the birth date follows the clock until it is touched or a time is chosen @new-browser', async ({
    page,
    site,
  }) => {
    const { data } = (await site.guest.get('/api/site')).body;
    let now;
    await page.route('**/api/site', (route) => route.fulfill({ json: { data: { ...data, now } } }));
    const setClock = (time) => page.clock.setFixedTime((now = `2026-03-${time}:00+08:00`));
    const ofBirth = (name) => field(page, 'birth').getByLabel(name, { exact: true });
    const expectDate = (day) => expect(ofBirth('日期')).toHaveValue(`2026-03-${day}`);

    await setClock('01T23:50');
    await page.goto('/emergency');
    await expectDate('01');
    await setClock('02T00:10');
    await expectDate('02');
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(['neorelay.language']);

    await box(page, 'mom_name').fill('測試產婦');
    await setClock('03T00:05');
    await page.reload();
    await expect(box(page, 'mom_name')).toHaveValue('測試產婦');
    await expectDate('03');

    await ofBirth('時').selectOption('23');
    await ofBirth('時').selectOption('');
    await setClock('04T00:01');
    await page.reload();
    await expectDate('03');

    await setClock('04T23:58');
    await page.goto('/emergency');
    await ofBirth('日期').fill('2026-03-04');
    await setClock('05T00:30');
    await ofBirth('時').selectOption('23');
    await expectDate('04');

    // As on waking, before any timer has run.
    await page.goto('/emergency');
    await expectDate('05');
    await setClock('06T01:30');
    await ofBirth('時').selectOption('00');
    await ofBirth('分').selectOption('30');
    await expectDate('06');
    await expect(page.locator('.wizard-window')).toContainText('5 小時');
  });

  test('starting the referral asks about an examination, and no double tap skips or answers anything', async ({
    page,
    admin,
  }) => {
    const browser = await page.context().newCDPSession(page);
    /** The second tap comes once the screen has changed under the finger. The page's timeline stands still meanwhile. */
    async function tapTwice(target, shown) {
      await target.click({ trial: true });
      await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
      const { x, y, width, height } = await target.boundingBox();
      const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      await tap();
      await shown.waitFor();
      await tap();
      await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
      await expect(page.locator('.tap-shield')).toHaveCount(0);
      await expect(shown).toBeVisible();
    }
    await page.goto('/emergency');
    await fillReferrer(page);
    await fillBaby(page);
    await next(page);
    await tapTwice(button(dialog(page), '確認'), field(page, 'vacuum'));
    await expect(page.locator('main input:checked')).toHaveCount(0);
    await fillHistory(page);
    await next(page);
    await choose(page, 'HIE診斷評估');

    async function backAndRefer(codes) {
      await fillStaging(page, codes);
      await button(page, '上一步').tap();
      await expect(field(page, 'vacuum')).toBeVisible();
      await next(page);
      await choose(page, '開始轉診');
    }
    await backAndRefer('22');
    await expect(dialog(page)).toContainText('是否放棄 Staging 評估');
    await choose(page, '繼續填寫');
    await backAndRefer('222222201');
    await expect(dialog(page)).toContainText('要連同評估一起送出嗎');
    await page.evaluate(() => scrollTo(0, 0));
    await expectUsable(page);
    expect(await referred(admin)).toEqual([]);
    await choose(page, '返回');

    // On a short screen the result's button is just where Next was.
    await page.setViewportSize({ width: 360, height: 600 });
    await page.goBack();
    await expect(field(page, 'posture')).toBeVisible();
    await tapTwice(button(page, '下一步'), page.getByText('轉診已送達系統'));
    await expect(page).toHaveURL(/step=4$/);
    const [{ id, hie_stage }] = await referred(admin);
    expect(hie_stage).toBe(2);
    await page.reload();
    await expect(page.locator('main')).toContainText(new RegExp(`個案編號\\s*${id}`));
  });

  test('every acknowledgement is asked for, however its step was passed', async ({ page, site, admin }) => {
    const forms = copyOfForms(site.folder);
    const doubt = (form, path, is, words) =>
      forms.edit(`${form}/rules.json`, ({ rules }) =>
        rules.push({ acknowledge: path, when: { field: path, is }, message: { zh: words, en: 'Sure?' } }),
      );
    doubt('referralInformation', 'oca', 1, '確定有先天異常');
    doubt('referralInformation', 'apgar_score_1', 0, '確定是零分');
    doubt('perinatalHistory', 'blood_gas', 1, '確定有血液氣體');
    await site.restart({ FORMS_DIR: forms.path });

    await page.goto('/emergency');
    await fillReferrer(page);
    await fillBaby(page);
    await option(page, 'oca', 1).check();
    await next(page);
    await expect(dialog(page)).toContainText(/確定是零分.*確定有先天異常/);
    await page.evaluate(() => history.replaceState(history.state, '', '?step=2'));
    await page.reload();
    await fillHistory(page);
    await next(page);
    await expect(dialog(page)).toContainText('確定有血液氣體');
    await choose(page, '確認');
    await next(page);
    await choose(page, 'HIE診斷評估');
    await fillStaging(page, '000000300');
    await button(page, '上一步').tap();
    await expect(field(page, 'vacuum')).toBeVisible();
    await next(page);
    await choose(page, '開始轉診');
    await choose(page, '連同評估送出');
    await expect(dialog(page)).toContainText(/確定是零分.*確定有先天異常/);
    await choose(page, '確認並送出');
    await expect(dialog(page)).toContainText('相互矛盾');
    expect(await referred(admin)).toEqual([]);
    await choose(page, '確認並送出');
    await expect(page.getByText('轉診已送達系統')).toBeVisible();
    expect(await referred(admin)).toMatchObject([{ hie_stage: 1 }]);
  });
});

test('code 22 alone reaches the phone referral, and comes back to a screen that it may see', async ({
  page,
  site,
  admin,
}) => {
  const clerk = await site.as('viewer');
  await ok(admin.put('/api/user', { id: (await clerk.get('/api/info')).body.user.id, permission: '22' }));
  const expectHome = async () => {
    await expect(page).toHaveURL('/index');
    await expect(page.getByText('總轉診人數')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await visit(page, clerk, '/');
  await link(page, '登錄電話轉診').click();
  await button(page, '取消').click();
  await choose(page, '確認');
  await expectHome();

  await link(page, '登錄電話轉診').click();
  await fillReferrer(page);
  await reachChoice(page);
  await choose(page, '開始轉診');
  await expect(page.getByText('轉診已送達系統')).toBeVisible();
  await button(page, '確認').click();
  await expectHome();
  expect(await referred(admin)).toMatchObject([{ source: 'phone' }]);
});

test('a sender whose reply was lost goes on as a guest, and makes no second case', async ({ page, site }) => {
  await visit(page, await site.as('sender-a'), '/add-referral');
  await reachChoice(page);
  await page.route('**/api/caseManagementAuthOther', (route) => route.fetch().then(() => route.abort()));
  await choose(page, '開始轉診');
  await expect(page.getByRole('alert')).toContainText('無法確定是否已送達');
  letSignInsLapse(site);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByRole('button', { name: /改用緊急轉診/ }).click();

  await expect(page).toHaveURL(/emergency/);
  await expect(page.getByRole('alert')).toContainText('無法確定是否已送達');
  await next(page);
  await choose(page, '開始轉診');
  await expect(page.getByRole('alert')).toContainText('先前送出的轉診已經收到');
  expect(await referred(await site.as('admin'))).toMatchObject([{ source: 'sender' }]);
});

for (const hadArrived of [true, false])
  test(`after a reload, a sender types a referral that had ${hadArrived ? '' : 'not '}arrived again, and there is one case`, async ({
    page,
    site,
  }) => {
    await visit(page, await site.as('sender-a'), '/add-referral');
    await reachChoice(page);
    await page.route('**/api/caseManagementAuthOther', async (route) => {
      if (hadArrived) await route.fetch();
      await route.abort();
    });
    await choose(page, '開始轉診');
    await expect(page.getByRole('alert')).toContainText('無法確定是否已送達');
    letSignInsLapse(site);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.reload();
    await page.getByRole('button', { name: /同一位寶寶/ }).click();

    await fillReferrer(page);
    await reachChoice(page);
    await choose(page, '開始轉診');
    await expect(page.getByText(hadArrived ? '先前送出的轉診已經收到' : '轉診已送達系統')).toBeVisible();
    if (!hadArrived) expect(await keptOnDevice(page)).not.toContain('outbox-encrypted');
    expect(await referred(await site.as('admin'))).toMatchObject([
      { source: hadArrived ? 'sender' : 'guest' },
    ]);
  });
