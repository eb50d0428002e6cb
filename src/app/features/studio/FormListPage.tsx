import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { ListedForm } from '../../../contract/calls/studio';
import { codes, holdsAny } from '../../../contract/permissions';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import { DataTable, type Column } from '../../components/DataTable';
import { Loaded } from '../../components/Loaded';
import { Moment } from '../../components/Moment';
import { Page } from '../../components/Page';
import { titles } from '../../layout/titles';
import { paths } from '../../paths';
import { common } from '../../texts';
import { useUser } from '../auth/useUser';
import { studio } from './endpoints';
import { Mark } from './Mark';
import { NewFormDialog } from './NewFormDialog';
import { studioTexts } from './texts';

const texts = {
  add: text('新增表單', 'New form'),
  about: text(
    '修改先存為草稿，經審查後才發布。既有的答案不會遺失，也不會改變意義。',
    'Changes are a draft until you review and publish them. Stored answers are never lost, and keep their meaning.',
  ),
};

export function FormListPage() {
  const t = useText();
  const query = studio.useStudioFormsQuery();
  const mayEdit = holdsAny(useUser(), [codes.publishDefinitions]);
  const [adding, setAdding] = useState(false);

  const columns: Column<ListedForm>[] = [
    {
      title: text('表單', 'Form'),
      cell: ({ name, title }) => <Link to={paths.studioForm(name)}>{t(title)}</Link>,
      essential: true,
    },
    { title: text('代號', 'Name'), cell: ({ name }) => name },
    {
      title: text('狀態', 'Status'),
      cell: ({ current, has_draft, update_waiting }) => (
        <>
          {current && <Mark label={studioTexts.version(current.version)} />}{' '}
          {has_draft && <Mark label={studioTexts.draft} intent="primary" />}{' '}
          {update_waiting && <Mark label={studioTexts.updateWaiting} intent="warning" />}
        </>
      ),
      essential: true,
    },
    { title: text('發布時間', 'Published'), cell: ({ current }) => <Moment at={current?.published_at} /> },
    {
      title: text('發布者', 'Published by'),
      cell: ({ current }) =>
        current?.published_by ?? (current?.origin === 'bundled' ? t(studioTexts.bundled) : '—'),
    },
  ];

  return (
    <Page
      title={titles.studio}
      subtitle={texts.about}
      actions={
        mayEdit && (
          <Button intent="primary" icon={<PlusIcon />} text={t(texts.add)} onClick={() => setAdding(true)} />
        )
      }
    >
      <Loaded query={query}>
        {({ data }) => (
          <>
            <DataTable
              columns={columns}
              rows={data.map((form, id) => ({ ...form, id }))}
              empty={common.none}
            />
            {adding && (
              <NewFormDialog
                title={texts.add}
                taken={data.map(({ name }) => name)}
                onClose={() => setAdding(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
