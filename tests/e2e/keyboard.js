import { expect } from '@playwright/test';

const MOST_PRESSES = 300;

const holdsFocus = (target) => target.evaluate((element) => element.contains(document.activeElement));

/** Presses Tab, or Shift+Tab where the target comes earlier in the page, until the focus is within it. */
export async function tabTo(target) {
  await target.waitFor({ state: 'attached' });
  const isEarlier = await target.evaluate(
    (element) =>
      document.activeElement !== document.body &&
      element.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING,
  );
  for (let presses = 0; !(await holdsFocus(target)); presses++) {
    expect(presses, `Tab must reach ${target}`).toBeLessThan(MOST_PRESSES);
    await target.page().keyboard.press(isEarlier ? 'Shift+Tab' : 'Tab');
  }
}

export async function press(target, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

/** Replaces what the box holds. */
export async function typeIn(target, words) {
  await press(target, 'ControlOrMeta+a');
  await target.page().keyboard.type(words);
}

/** Chooses a radio button by its value. Tab stops once in a group, and the arrows move within it. */
export async function choose(group, code) {
  const wanted = group.locator(`input[value="${code}"]`);
  await tabTo(group.locator('.options'));
  for (let left = await group.locator('input').count(); left > 0 && !(await holdsFocus(wanted)); left--)
    await group.page().keyboard.press('ArrowDown');
  await group.page().keyboard.press('Space');
  await expect(wanted).toBeChecked();
}

/** It has the focus, and no bar that stays in view lies over it. */
export async function expectFocusOn(target) {
  await expect(target).toBeFocused();
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => target.evaluate(isOnTop)).toBe(true);
}
