import { EXAMINATION_FORM } from '../../../clinical/builtIn';
import { senderKeyIn } from '../../../contract/guestKey';
import { REFERRAL_PARTS } from '../../../contract/referral';
import type { Receipt } from '../../../contract/shapes/cases';
import type { Answers } from '../../../engine/values/values';
import { errorBodyOf, statusOf } from '../../shared/backend/errors';
import { discard, forgetDraft } from '../../shared/drafts/drafts';
import { outbox, setDeliveryState, type OutboxEntry, type Waiting } from '../../shared/drafts/outbox';
import { rememberSent } from '../../shared/drafts/sentHere';
import { paths } from '../../shared/paths';
import { referralOf } from '../../shared/referrals/referralForms';
import type { AppDispatch } from '../../shared/state/hooks';
import { refer, examine } from './endpoints';

/** These errors would only recur. After any other, it is tried again. */
const FINAL_STATUSES: unknown[] = [400, 403, 409, 413, 422];

/** An examination's case can also be gone, or have moved to another hospital. */
const isFinal = ({ examination }: Waiting, status: unknown) =>
  FINAL_STATUSES.includes(status) || (examination !== undefined && status === 404);

/** The server checks these only for an unused key, so they prove that no earlier try arrived. */
const provesUnsent = (status: unknown, code: string) => status === 422 || code === 'examinationsClosed';

/** The abort function of each request that is under way, by its entry's id. */
const underWay = new Map<string, () => void>();

/** Receipts wait here for their wizard. They hold patient data, so they are never stored. */
export const receipts = new Map<string, Receipt>();

function recordError(entry: Waiting, error: unknown, couldHaveLeft: boolean) {
  const [errorBody, status] = [errorBodyOf(error), statusOf(error)];
  const { body, mayHaveArrived } = entry;
  if (!errorBody)
    setDeliveryState(entry, { state: 'waiting', body, hasFailed: true }, mayHaveArrived || couldHaveLeft);
  else if (errorBody.code === 'keyReused' || errorBody.code === 'instanceTaken')
    setDeliveryState(entry, { state: 'alreadyReceived' }, true);
  else if (!isFinal(entry, status))
    setDeliveryState(
      entry,
      { state: 'waiting', body, hasFailed: true, putOff: errorBody.message },
      mayHaveArrived,
    );
  else
    setDeliveryState(
      entry,
      { state: 'refused', ...errorBody },
      mayHaveArrived && !provesUnsent(status, errorBody.code),
    );
}

/** Keeps a guest's findings, to show beside those of the next examination. */
function remember(
  { id, examination, body }: Pick<Waiting, 'id' | 'examination' | 'body'>,
  receipt: Receipt | undefined,
) {
  if (examination) {
    const { page, at } = examination;
    rememberSent(id, page, [
      { form: EXAMINATION_FORM, instance: String(body.instance), at, answers: body.answers as Answers },
    ]);
  } else if (receipt) {
    const { information, staging } = referralOf(receipt);
    const { seizures, body_temperature } = information;
    const at = receipt.created_at;
    rememberSent(id, paths.delivery(receipt.delivery_key), [
      { form: REFERRAL_PARTS.information.form, at, answers: { seizures, body_temperature } },
      { form: REFERRAL_PARTS.staging.form, at, answers: staging },
    ]);
  }
}

/** An earlier version of this referral arrived, and its case number and status link are still to be found. */
export const lacksReceipt = (entry: OutboxEntry | undefined) =>
  entry?.state === 'alreadyReceived' && entry.tried !== undefined;

const lookingUp = new Set<string>();

/** The server repeats its receipt only for the very answers that it took, so each earlier version is offered again. */
async function findEarlierReceipt(dispatch: AppDispatch, entry: OutboxEntry) {
  const { id, referrer, keptAt, tried = [] } = entry;
  const settled = { ...entry, tried: undefined };
  for (const body of tried.slice(0, -1)) {
    const { data, error } = await dispatch(
      refer.initiate({ referrer, body, idempotencyKey: id }, { track: false }),
    );
    if (outbox.get(id)?.keptAt !== keptAt) return;
    if (data) {
      if (referrer === 'guest') remember({ id, body }, data.data);
      const referral = { id: data.data.id, deliveryKey: data.data.delivery_key };
      return setDeliveryState(settled, { state: 'alreadyReceived', referral }, true);
    }
    // With no answer about this version, the next try asks again.
    if (!errorBodyOf(error) || !FINAL_STATUSES.includes(statusOf(error))) return;
  }
  setDeliveryState(settled, { state: 'alreadyReceived' }, true);
}

async function lookUp(dispatch: AppDispatch, id: string) {
  const entry = outbox.get(id);
  if (!entry || !lacksReceipt(entry) || lookingUp.has(id)) return;
  lookingUp.add(id);
  await findEarlierReceipt(dispatch, entry).finally(() => lookingUp.delete(id));
}

/** One try at a waiting entry, or at its missing receipt. Any number of tabs may try at once, since the key has it stored only once. */
export const tryToDeliver = (id: string) => async (dispatch: AppDispatch) => {
  const entry = outbox.get(id);
  if (entry?.state !== 'waiting') return lookUp(dispatch, id);
  if (underWay.has(id)) return;
  const { referrer, body, keptAt } = entry;
  const wasOnline = navigator.onLine;
  // Record this before sending, since the page may close before the reply comes.
  if (wasOnline) outbox.put(id, { ...entry, mayHaveArrived: true });

  const sending = [{ referrer, body, idempotencyKey: id }, { track: false }] as const;
  const request = entry.examination
    ? dispatch(examine.initiate(...sending))
    : dispatch(refer.initiate(...sending));
  underWay.set(id, request.abort);
  const { data, error } = await request;
  if (underWay.get(id) === request.abort) underWay.delete(id);

  // Once withdrawn it may have been changed and sent again, and this reply is not about those answers.
  const now = outbox.get(id);
  if (now?.state !== 'waiting' || now.keptAt !== keptAt) return;
  if (!data) {
    recordError(entry, error, wasOnline || navigator.onLine);
    return lookUp(dispatch, id);
  }
  const receipt = data.data;
  if (receipt) receipts.set(id, receipt);
  if (referrer === 'guest') remember(entry, receipt);
  setDeliveryState(entry, { state: 'delivered', deliveryKey: receipt?.delivery_key }, true);
  forgetDraft(id);
  // A sender's referral that was typed again as a guest must not also go out when they next sign in.
  const asSender = senderKeyIn(id);
  if (asSender) discard(asSender.key);
};

export function withdraw(id: string) {
  const entry = outbox.get(id);
  if (entry?.state !== 'waiting') return;
  setDeliveryState(entry, { state: 'withdrawn' }, entry.mayHaveArrived);
  underWay.get(id)?.();
  underWay.delete(id);
}
