import { Button, Classes, Spinner, SpinnerSize, type ButtonProps } from '@blueprintjs/core';

/** Blueprint's `loading` disables a button, which drops the focus. So the caller ignores a submit while it is busy. */
export const SubmitButton = ({ busy, icon, ...button }: ButtonProps & { busy: boolean }) => (
  <Button
    {...button}
    type="submit"
    aria-disabled={busy}
    icon={busy ? <Spinner aria-hidden className={Classes.BUTTON_SPINNER} size={SpinnerSize.SMALL} /> : icon}
  />
);
