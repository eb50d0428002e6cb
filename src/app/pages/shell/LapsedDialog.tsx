import { Button } from '@blueprintjs/core';
import { isReceiver } from '../../../contract/permissions';
import { FormView } from '../../../renderer/form/FormView';
import { useText } from '../../../renderer/language';
import { EmergencyLink } from '../../features/auth/AwaitingUser';
import { passwordForm } from '../../features/auth/forms';
import { SsoButton } from '../../features/auth/SsoButton';
import { texts } from '../../features/auth/texts';
import { useSignIn } from '../../features/auth/useSignIn';
import { useSignOut } from '../../features/auth/useSignOut';
import { GoOnAsGuest } from '../../features/wizard/GoOnAsGuest';
import { NotSentPanel } from '../../features/wizard/NotSent';
import { RetypeAsGuest } from '../../features/wizard/RetypeAsGuest';
import { textsAbout } from '../../features/wizard/texts';
import { BusyButton } from '../../shared/components/BusyButton';
import { Modal } from '../../shared/components/Modal';
import { ErrorNote } from '../../shared/components/Note';
import { useOutboxLabels } from '../../shared/drafts/useDeviceStores';
import { HotlineOffer } from '../../shared/site/Hotline';
import { useUser } from '../../shared/state/useUser';
import { common } from '../../shared/texts';

/** Asks the same user to sign in, since the screen and its unsaved answers are theirs. */
export function LapsedDialog({ overWork }: { overWork: boolean }) {
  const t = useText();
  const user = useUser();
  const unsent = useOutboxLabels().find(({ owner, state }) => owner === user.id && state === 'waiting');
  const wayOut = !isReceiver(user) && (
    <GoOnAsGuest>
      {unsent && <RetypeAsGuest sent={unsent} />}
      <EmergencyLink />
    </GoOnAsGuest>
  );
  const { session, signIn, busy, errorText, nextStep } = useSignIn(passwordForm, wayOut, user);
  const { signOut, dialog } = useSignOut();

  return (
    <Modal
      title={common.signInAgain}
      message={overWork ? texts.lapsedOverWork : texts.lapsed}
      className="lapsed"
      onClose={() => undefined}
    >
      {/* The dialog covers the screen's own warning and the header's hotline. */}
      {unsent ? (
        <NotSentPanel sent={unsent} explanation={[textsAbout(unsent).goesOnSignIn]} />
      ) : (
        !isReceiver(user) && <HotlineOffer />
      )}
      <p>
        <strong>{user.email}</strong>
      </p>
      {isReceiver(user) && <SsoButton renewing={user.id} />}
      <ErrorNote words={errorText} />
      <FormView session={session} onSubmit={signIn}>
        <Button text={t(texts.signOut)} onClick={signOut} />
        <BusyButton type="submit" intent="primary" busy={busy} text={t(texts.signIn)} />
      </FormView>
      {wayOut}
      {nextStep}
      {dialog}
    </Modal>
  );
}
