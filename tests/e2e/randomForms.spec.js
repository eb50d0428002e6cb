import { test as base } from '@playwright/test';
import { formOf } from '../../src/authoring/editing/files';
import { checkFolder } from '../../src/server/features/forms/checkFolder';
import { layoutFaultsOn } from '../screens/layoutFaults.js';
import { openFormPage } from '../screens/openFormPage.js';
import { randomForm } from '../screens/randomForm.js';
import { admit, recordOf } from '../support/cases.js';
import { ok } from '../support/client.js';
import { studioFor } from '../support/studio.js';
import { expect, sidewaysScrollOf, test, visit } from './fixtures.js';

// LAYOUT_SEEDS=1-200 tries more forms, and LAYOUT_SEEDS=17 tries one. PICTURES=on keeps a screenshot of each view.
const [FIRST, LAST = FIRST] = (process.env.LAYOUT_SEEDS ?? '1-10').split('-').map(Number);

/** Each fault once, with the first width at which it shows. */
async function faultsAt(page, widths, view) {
  const faults = new Map();
  for (const width of widths) {
    await page.setViewportSize({ width, height: 900 });
    // Scrolled, a matrix's heading would lie over its rows, as it should.
    await page.evaluate(() => globalThis.scrollTo(0, 0));
    const found = await layoutFaultsOn(page);
    if (await sidewaysScrollOf(page)) found.push('the page scrolls sideways');
    for (const fault of found) if (!faults.has(fault)) faults.set(fault, `${view} at ${width} px: ${fault}`);
    if (process.env.PICTURES)
      await page.screenshot({ path: base.info().outputPath(`${view}-${width}.png`), fullPage: true });
  }
  return [...faults.values()];
}

base('random forms that lint clean are readable from 360 to 1920 px', async ({ page }) => {
  base.setTimeout(60_000 + (LAST - FIRST) * 15_000);
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await openFormPage(page);
  const faults = [];
  for (let seed = FIRST; seed <= LAST; seed++) {
    const { answers, marks, ...folder } = randomForm(seed);
    expect(checkFolder(folder).faults, `seed ${seed}`).toEqual([]);
    const { definition } = formOf(folder);
    const views = { empty: {}, filled: { answers, marks }, 'read-only': { answers, readOnly: true } };
    for (const [index, [view, state]] of Object.entries(views).entries()) {
      // The languages take turns, and each view has widths of its own, so that many seeds meet every breakpoint.
      const language = (seed + index) % 2 === 0 ? 'zh' : 'en';
      const step = (seed * 137 + index * 211) % 600;
      await page.evaluate((form) => globalThis.drawForm(form), { definition, language, ...state });
      faults.push(
        ...(await faultsAt(page, [360, 400 + step, 1000 + step, 1920], `${seed}-${view}-${language}`)),
      );
    }
  }
  expect(faults).toEqual([]);
});

test("a random form is readable in its tab, in the Studio's preview and on paper", async ({
  page,
  admin,
}) => {
  const { name, files, answers } = randomForm(FIRST);
  const studio = studioFor(admin, name);
  await ok(studio.put({ files }));
  await ok(studio.publish());
  const { id } = await admit(admin);
  await ok(recordOf(admin, id, name).put(answers, 0));
  const places = {
    tab: `/cure-management/edit/${id}?block=clinical&tab=${name}`,
    preview: `/form-studio/${name}`,
    paper: `/cure-management/print/${id}?sheet=${name}`,
    blank: `/cure-management/print/${id}?sheet=${name}&blank=1`,
  };
  for (const [place, address] of Object.entries(places)) {
    await visit(page, admin, address);
    await page.locator('.form .matrix').first().waitFor();
    expect.soft(await faultsAt(page, [360, 1280], place)).toEqual([]);
  }
});
