import type { AuditAction } from '../../contract/auditActions';
import { prepared } from '../db/prepared';
import type { Tables } from '../db/tables';
import type { Work } from '../http/handler';

const insertEntry = prepared((db, entry: Omit<Tables['audit_entries'], 'id'>) =>
  db.insertInto('audit_entries').values(entry),
);

/** Written in the transaction of the work itself. The detail names things, and holds no answers. */
export async function audit(
  work: Pick<Work, 'db' | 'user' | 'address' | 'now'>,
  action: AuditAction,
  caseId: number | null,
  detail: object = {},
) {
  await insertEntry(work.db, {
    happened_at: work.now.toISOString(),
    user_id: work.user?.id ?? null,
    address: work.address,
    action,
    case_id: caseId,
    detail: JSON.stringify(detail),
  });
}
