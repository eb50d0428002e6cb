/** What people typed stays as it is: the demo's names and notes, and the hospital's name. */
const DATA = /示範\S*( \d+ 號)?|測試\S*|成大醫院/g;

/** Marked as Chinese, or a form's own files. */
const MEANT_TO_BE_CHINESE = 'body [lang^=zh], .cm-editor, .studio-diff';

/** The Chinese words on an English screen, in its text and in what a screen reader would say. */
export async function untranslatedOn(page) {
  const words = await page.evaluate(
    (exempt) => [
      document.title,
      ...[...document.querySelectorAll('body *')]
        .filter((element) => !element.closest(exempt))
        .flatMap((element) => [
          ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
          ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
        ]),
    ],
    MEANT_TO_BE_CHINESE,
  );
  return [...new Set(words.filter((phrase) => /\p{Script=Han}/u.test(phrase.replace(DATA, ''))))];
}
