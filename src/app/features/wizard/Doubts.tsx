import { Callout } from '@blueprintjs/core';
import type { FormSession } from '../../../engine/session/session';
import { describePath, describeValue } from '../../../renderer/describe';
import { useLanguage, useText } from '../../../renderer/language';

/** Each answer that drew a warning, with its value. */
export function Doubts({ session }: { session: FormSession }) {
  const t = useText();
  const language = useLanguage();
  const { plan, values } = session.evaluation;
  return session.problems().map(({ path, message }) => {
    const field = plan.fields.get(path);
    return (
      <Callout key={path} intent="warning" compact>
        <strong>
          {describePath(plan, path, language)}: {field && describeValue(field, values.get(path), language)}
        </strong>
        <br />
        {t(message)}
      </Callout>
    );
  });
}
