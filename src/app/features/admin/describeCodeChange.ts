import { parseCodes, type PermissionCode } from '../../../contract/permissions';
import { text, type Language, type Text } from '../../../engine/text';
import { codeGroups } from './codeGroups';

function describeCodes(listed: PermissionCode[], language: Language) {
  const [colon, comma, semicolon] = language === 'zh' ? ['：', '、', '；'] : [': ', ', ', '; '];
  return codeGroups
    .flatMap(([, { title, options }]) => {
      const held = options.filter(([code]) => listed.includes(code)).map(([, label]) => label[language]);
      return held.length > 0 ? [`${title[language]}${colon}${held.join(comma)}`] : [];
    })
    .join(semicolon);
}

/** What an account loses and gains, in the words of the permissions screen. Undefined where nothing changes. */
export function describeCodeChange(from: string, to: string): Text | undefined {
  const sentence = (verb: Text, having: string, lacking: string) => {
    const listed = parseCodes(having).filter((code) => !parseCodes(lacking).includes(code));
    if (listed.length === 0) return [];
    return [
      text(`${verb.zh}「${describeCodes(listed, 'zh')}」。`, `${verb.en} "${describeCodes(listed, 'en')}".`),
    ];
  };
  const sentences = [
    ...sentence(text('失去', 'Loses'), from, to),
    ...sentence(text('取得', 'Gains'), to, from),
  ];
  if (sentences.length === 0) return undefined;
  return text(sentences.map(({ zh }) => zh).join(''), sentences.map(({ en }) => en).join(' '));
}
