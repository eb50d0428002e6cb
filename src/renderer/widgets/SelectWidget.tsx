import { HTMLSelect, type HTMLSelectProps } from '@blueprintjs/core';
import type { WidgetProps } from '@rjsf/utils';
import { useLeaf, useValue } from '../contexts';
import { optionTitle } from '../describe';
import { useLanguage, useText } from '../language';
import { texts } from '../texts';
import { useControl } from './useControl';
import { useDigitKeys } from './useDigitKeys';
import { useOptions } from './useOptions';

/** The browser's own list, which suits a thumb. Blueprint's arrow would otherwise be read out, in English. */
export const Select = (props: HTMLSelectProps) => (
  <HTMLSelect
    fill
    iconName="caret-down"
    iconProps={{ title: undefined }}
    onKeyDown={useDigitKeys()}
    {...props}
  />
);

export function SelectWidget(props: WidgetProps) {
  const t = useText();
  const language = useLanguage();
  const { field } = useLeaf();
  const options = useOptions();
  return (
    <div className="control-row">
      <Select
        {...useControl(props)}
        value={String(useValue() ?? '')}
        onChange={(event) =>
          props.onChange(options.find(({ code }) => String(code) === event.target.value)?.code)
        }
      >
        <option value="">{t(field.ui.placeholder ?? texts.choose)}</option>
        {options.map((option) => (
          <option key={option.code} value={option.code}>
            {optionTitle(option, language)}
          </option>
        ))}
      </Select>
      {field.unit && <span className="control-unit">{field.unit}</span>}
    </div>
  );
}
