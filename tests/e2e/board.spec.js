import { recordOf, taipeiTime } from '../support/cases.js';
import { box, dialog, expect, expectUsable, save, test, toast, visit } from './fixtures.js';
import { letSignInsLapse } from './signIns.js';

// The demo's babies: one at hour 28 whose temperature is overdue, and one who awaits review.
const [COOLING, PENDING] = [7, 9];

const cardOf = (page, words) => page.locator('.board-card', { hasText: words });
const addFrom = (scope) => scope.getByRole('button', { name: /^記錄體溫/ }).click();

async function enter(page, typed) {
  await expect(dialog(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type(typed);
  await page.keyboard.press('Enter');
}

test('the board takes each temperature once, keeps itself current, and hides names when the sign-in lapses @new-browser', async ({
  page,
  site,
  admin,
}) => {
  const log = recordOf(admin, COOLING, 'cooling');
  const before = Object.keys((await log.answers()).temperatures).length;
  const added = async () => Object.values((await log.answers()).temperatures).slice(before);
  const degreesAdded = async () => (await added()).map(({ temperature }) => temperature);
  const card = cardOf(page, `#${COOLING}`);

  // The device's clock is three hours fast.
  await page.clock.install({ time: Date.now() + 3 * 3_600_000 });
  await visit(page, admin, '/unit-board');
  await expect(page.locator('.board-card').first()).toContainText('請立即致電新生兒科醫師');
  await expect(card).toContainText(/28 \/ 72.*33\.6 °C.*量體溫 已逾時/);
  await expect(page.locator('.board-unfinished')).toContainText('示範產婦 05');
  await expectUsable(page);

  await test.step('a slip is pointed out, and a lost reply is sent again', async () => {
    const earliest = taipeiTime();
    await addFrom(card);
    await enter(page, '335');
    await expect(dialog(page)).toContainText('是 33.5 嗎？');
    await page.route('**/api/cooling', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await enter(page, '３３。５');
    await expect(dialog(page)).toContainText('沒有收到回應');
    await page.keyboard.press('Enter');
    await expect(toast(page, '已儲存 33.5 °C')).toBeVisible();
    await expect(card).toContainText(/33\.5 °C/);
    await expect(card).not.toContainText('已逾時');
    const [{ time }, ...others] = await added();
    expect([time >= earliest && time <= taipeiTime(), others]).toEqual([true, []]);
  });

  await test.step("a flag shows at once, a correction replaces the reading, and a colleague's is kept", async () => {
    await page.route(
      '**/api/cooling',
      async (route) => {
        const { revision } = route.request().postDataJSON();
        await log.patch(
          { 'temperatures.other.time': taipeiTime(), 'temperatures.other.temperature': 33.8 },
          revision,
        );
        await route.continue();
      },
      { times: 1 },
    );
    await addFrom(card);
    await enter(page, '31.4');
    await expect(dialog(page).getByRole('alert')).toContainText(/低於 32 °C.*已儲存 31\.4 °C/);
    await expect(card).toContainText('低於 32 °C');
    await expectUsable(page);
    await enter(page, '33.4');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await degreesAdded()).toEqual([33.5, 33.8, 33.4]);
  });

  await test.step('a pending baby takes one, and keeps the countdown', async () => {
    const pending = cardOf(page, `#${PENDING}`);
    await addFrom(pending);
    await enter(page, '36.4');
    await expect(pending).toContainText(/降溫時限還有.*36\.4 °C.*請立即致電/);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('without the server it says so, the clock still runs, and the names go', async () => {
    await page.route('**/api/unit-board', (route) => route.abort());
    await page.clock.fastForward('01:20:00');
    await expect(page.locator('.board-stale')).toContainText('看板無法更新');
    await expect(card).toContainText('量體溫 已逾時');
    await expect(page.locator('main')).not.toContainText('示範產婦');
    await page.unroute('**/api/unit-board');
    await page.clock.fastForward(10_000);
    await expect(card).toContainText('示範產婦 07');
    // The server's clock did not move, and the board goes back to it.
    await expect(card).not.toContainText('已逾時');
  });

  await test.step('a lapsed sign-in hides the names, and is asked for before a temperature', async () => {
    letSignInsLapse(site);
    await expect(page.locator('main')).not.toContainText('示範產婦');
    await expect(card).toContainText(/個案 #7.*33\.4 °C/);
    await addFrom(card);
    // The board stays in view, but the temperature's dialog does not.
    await expect(dialog(page)).toContainText('請重新登入');
    await expect(card).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await box(dialog(page), 'password').fill('demo1234');
    await page.keyboard.press('Enter');
    await expect(dialog(page)).toContainText('示範產婦 07');
    await enter(page, '33.3');
    await expect(card).toContainText(/示範產婦 07.*33\.3 °C/);
  });

  await test.step("a card opens the overview, and the banner's temperature joins an open tab's edits", async () => {
    await card.click({ position: { x: 20, y: 120 } });
    await expect(page).toHaveURL(/edit\/7\?block=overview/);
    await page.goto(`/cure-management/edit/${COOLING}?block=clinical&tab=cooling`);
    await box(page, 'notes').fill('尚未儲存的備註');
    await addFrom(page.locator('.banner'));
    await enter(page, '34.4');
    await expect(dialog(page).getByRole('alert')).toContainText('不在目標範圍內');
    await page.clock.fastForward(60_000);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('.banner')).toContainText(/34\.4 °C.*不在目標範圍內/);
    await save(page);
    const answers = await recordOf(await site.as('admin'), COOLING, 'cooling').answers();
    expect(answers.notes).toBe('尚未儲存的備註');
    expect(
      Object.values(answers.temperatures)
        .slice(before)
        .map(({ temperature }) => temperature),
    ).toEqual([33.5, 33.8, 33.4, 33.3, 34.4]);
  });

  await test.step('Home leads with the board, and a user who may not write has no button', async () => {
    await visit(page, await site.as('viewer'), '/index');
    await expect(page.locator('main h2').first()).toHaveText('病房看板');
    await expect(card).toContainText('34.4 °C');
    await expect(page.getByRole('button', { name: /^記錄體溫/ })).toHaveCount(0);
  });
});
