import { useEffect, type RefObject } from 'react';

/** A4 less the page's margins, and a little to spare. */
const PAGE = { widthMm: 186, heightMm: 265 };

/** Sets --fit, by which the sheet is shrunk on paper if its content would run past one page. */
export function useOnePage(sheet: RefObject<HTMLElement | null>, isWanted: boolean) {
  useEffect(() => {
    const element = sheet.current;
    if (!element || !isWanted) return;
    const { style } = element;
    const fit = () => {
      // Measured at the paper's width, whatever the screen's.
      Object.assign(style, { width: `${PAGE.widthMm}mm`, padding: '0' });
      const { width, height } = element.getBoundingClientRect();
      Object.assign(style, { width: '', padding: '' });
      style.setProperty('--fit', String(Math.min(1, PAGE.heightMm / PAGE.widthMm / (height / width))));
    };
    addEventListener('beforeprint', fit);
    return () => {
      removeEventListener('beforeprint', fit);
      style.removeProperty('--fit');
    };
  }, [sheet, isWanted]);
}
