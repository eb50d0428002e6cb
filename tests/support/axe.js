import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs in the page. axe parses the same few colours again for each element, which is a fifth of a check. */
function parseEachColourOnce() {
  const { prototype } = window.axe.commons.color.Color;
  const { parseString } = prototype;
  const parsed = new Map();
  prototype.parseString = function (colour) {
    if (!parsed.has(colour)) {
      const { r, g, b, alpha } = parseString.call(this, colour);
      parsed.set(colour, { r, g, b, alpha });
    }
    return Object.assign(this, parsed.get(colour));
  };
}

/** A check of the page against WCAG 2.2 AA, to narrow and then `analyze`. */
export async function axeOn(page) {
  // The builder would load axe twice for each check, which takes longer than most checks.
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(SOURCE);
    await page.evaluate(parseEachColourOnce);
  }
  // Contrast is judged on the final colours, not on those of a button that is still changing.
  await page.evaluate(() => {
    for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
  });
  return (
    new AxeBuilder({ page, axeSource: 'null' })
      // Otherwise axe opens a second page to gather the results of frames, and there are none.
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .withTags(WCAG_22_AA)
  );
}

/** A target half under the save bar only needs scrolling to, so the bar is put in its place for the check. */
export async function violationsBy(axe, page) {
  const placeFooters = (position) =>
    page.evaluate(
      (value) => document.querySelectorAll('.form-footer').forEach(({ style }) => (style.position = value)),
      position,
    );
  await placeFooters('static');
  const { violations } = await axe.analyze();
  await placeFooters('');
  return violations;
}
