import { createContext, useContext } from 'react';
import type { Language, Text } from '../engine/text';

export const LanguageContext = createContext<Language>('zh');

export const useLanguage = () => useContext(LanguageContext);

const speakers = { zh: (words: Text) => words.zh, en: (words: Text) => words.en };

/** Gives a text in the user's language. */
export const useText = () => speakers[useLanguage()];

/** Makes a text of what is worked out in one language at a time. */
export const inBoth = (words: (language: Language) => string): Text => ({ zh: words('zh'), en: words('en') });
