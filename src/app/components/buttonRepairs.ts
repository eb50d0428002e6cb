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
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!(target instanceof HTMLButtonElement)) continue;
      if (target === document.activeElement && target.classList.contains(Classes.LOADING)) waiting = target;
      else if (target === waiting && !target.disabled) {
        waiting = undefined;
        if (document.activeElement === document.body) target.focus({ preventScroll: true });
      }
    }
  }).observe(document.body, { subtree: true, attributeFilter: ['disabled'] });
}

/** Once, for every button on the page. */
export function repairButtons() {
  ignoreStrayReleases();
  refocusAfterLoading();
}
