import { Classes } from '@blueprintjs/core';

/**
 * Blueprint clicks a button when Enter or Space comes up on it, wherever that went down.
 * The Enter that saves a dialog would otherwise also press the button that gets the focus back.
 */
function ignoreStrayReleases() {
  let pressedOn: EventTarget | null = null;
  window.addEventListener('keydown', ({ target, repeat }) => repeat || (pressedOn = target), true);
  window.addEventListener(
    'keyup',
    (event) => ['Enter', ' '].includes(event.key) && event.target !== pressedOn && event.stopPropagation(),
    true,
  );
}

/** A loading button is disabled, which drops the focus. It gets that back, unless the user has moved on. */
function refocusAfterLoading() {
  let waiting: HTMLButtonElement | undefined;
  function note(target: EventTarget | null) {
    if (target instanceof HTMLButtonElement && target.classList.contains(Classes.LOADING)) waiting = target;
  }
  // The browser drops the focus before or after the observer runs, depending on when it next lays out.
  window.addEventListener('focusout', ({ target }) => note(target), true);
  new MutationObserver(() => {
    note(document.activeElement);
    if (!waiting || waiting.disabled) return;
    if (document.activeElement === document.body) waiting.focus({ preventScroll: true });
    waiting = undefined;
  }).observe(document.body, { subtree: true, attributeFilter: ['disabled'] });
}

/** Once, for every button on the page. */
export function repairButtons() {
  ignoreStrayReleases();
  refocusAfterLoading();
}
