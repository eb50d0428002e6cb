import { expect } from '@playwright/test';

/** Runs in the page. Gives the entries from the first whose control a user could not use yet. */
async function enterWhileUsable(entries) {
  // Lets the form react. A test may have stopped the timers.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  function isUsable(control, text) {
    if (!control || getComputedStyle(control).visibility !== 'visible') return false;
    if (control.matches(':disabled, [readonly]') || control.closest('[aria-disabled=true]')) return false;
    if ([...(control.options ?? [])].find(({ value }) => value === text)?.matches(':disabled')) return false;
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return width > 0 && (control.closest('label') ?? control).contains(onTop);
  }

  for (const [index, { selector, nth = 0, text }] of entries.entries()) {
    const control = document.querySelectorAll(selector)[nth];
    if (!isUsable(control, text)) return entries.slice(index);
    control.focus();
    if (control instanceof HTMLSelectElement) {
      control.value = text;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (text !== undefined) {
      control.select();
      document.execCommand('insertText', false, text);
    } else if (!control.checked) control.click();
    await nextTask();
    if (text === undefined ? control.checked === false : control.value !== text) return entries.slice(index);
  }
  return [];
}

/**
 * Enters many answers in one call to the page, which takes a fraction of the time of an action for each.
 * An entry with `text` is typed or selected, and any other is ticked. Each control must be enabled and uncovered.
 */
export async function enterAll(page, entries) {
  let left = entries;
  await expect
    .poll(async () => (left = await page.evaluate(enterWhileUsable, left))[0], { intervals: [50] })
    .toBeUndefined();
}

export const ticking = (path, code) => ({ selector: `[data-path="${path}"] input[value="${code}"]` });

export const typing = (path, value, nth = 0) => ({
  selector: `[data-path="${path}"] :is(input, textarea, select)`,
  nth,
  text: String(value),
});
