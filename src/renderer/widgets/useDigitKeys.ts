import { useRef, type KeyboardEvent } from 'react';

const PAUSE_MS = 1500;

/**
 * Lets a list of numbers be typed. A browser takes a doubled digit to mean its next option,
 * and would choose 01 for "00" and 31 for "33".
 */
export function useDigitKeys() {
  const typed = useRef({ digits: '', at: 0 });
  return (event: KeyboardEvent<HTMLSelectElement>) => {
    const { key, timeStamp, currentTarget: list } = event;
    const earlier = timeStamp - typed.current.at < PAUSE_MS ? typed.current.digits : '';
    const isDigit = /^\d$/.test(key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const digits = isDigit ? earlier + key : '';
    typed.current = { digits, at: timeStamp };
    if (!isDigit) return;

    const options = [...list.options].filter(({ value }) => value !== '');
    if (!options.every(({ text }) => /^\d+$/.test(text))) return;
    event.preventDefault();
    // Digits that are no option leave the list unanswered, rather than at some other number.
    list.value = options.find(({ text }) => Number(text) === Number(digits))?.value ?? '';
    list.dispatchEvent(new Event('change', { bubbles: true }));
  };
}
