// A page that has run the application once loads it in half the time, so each worker keeps one from test to test.

/** A test with this in its title gets a new browser context, with nothing in its cache. */
export const NEW_BROWSER = '@new-browser';

/** A document of the site that runs no script. Chromium would give about:blank another process. */
const RESTING_PLACE = '/api/site';

const EVENTS = ['console', 'dialog', 'download', 'pageerror', 'request', 'requestfailed', 'response'];

/** A clock cannot be taken out again, and offline the cache would supply files that the test never loaded. */
function refuseWhatNeedsANewBrowser(context) {
  const refuse = () => {
    throw new Error(`This needs a browser of its own. End the test's title with ${NEW_BROWSER}.`);
  };
  context.setOffline = refuse;
  for (const method of ['install', 'pauseAt', 'setFixedTime', 'setSystemTime'])
    context.clock[method] = refuse;
}

/** From now on, whatever `owner[method]` gives is added to `results`. */
function collect(owner, method, results) {
  const original = owner[method].bind(owner);
  owner[method] = async (...args) => {
    const result = await original(...args);
    results.push(result);
    return result;
  };
}

export async function openKeptPage(browser) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const preferences = await page.evaluate(() => ({
    colorScheme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    reducedMotion: matchMedia('(prefers-reduced-motion)').matches ? 'reduce' : 'no-preference',
  }));
  const [scripts, sessions] = [[], []];
  for (const owner of [page, context]) collect(owner, 'addInitScript', scripts);
  collect(context, 'newCDPSession', sessions);
  refuseWhatNeedsANewBrowser(context);

  /** Undoes what a test has set and stored, and keeps the browser's caches. A test must release its own keys. */
  async function reset() {
    for (const owner of [page, context]) await owner.unrouteAll({ behavior: 'ignoreErrors' });
    for (const event of EVENTS) page.removeAllListeners(event);
    for (const other of context.pages()) if (other !== page) await other.close();
    for (const script of scripts.splice(0)) await script.dispose();
    for (const session of sessions.splice(0)) await session.detach();
    await page.goto(RESTING_PLACE);
    await page.evaluate(() => {
      sessionStorage.clear();
      window.name = '';
    });
    await page.emulateMedia({ media: null, ...preferences });
    await page.mouse.move(0, 0);
    await context.clearCookies();
    await devTools.send('Page.resetNavigationHistory');
    await devTools.send('Storage.clearDataForOrigin', {
      origin: new URL(page.url()).origin,
      storageTypes: 'all',
    });
  }

  return { context, page, reset };
}
