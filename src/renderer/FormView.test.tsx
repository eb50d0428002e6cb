// @vitest-environment jsdom
import { cleanup, createEvent, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { choiceField, inlineForm } from '../engine/definition/inline';
import { FormSession } from '../engine/session/session';
import { text } from '../engine/text';
import { FormView } from './FormView';

const drawn = vi.hoisted(() => new Set());

// Every group, field frame and widget reads the store through one of these hooks.
vi.mock('./contexts', async (original) => {
  const contexts = await original();
  return {
    ...contexts,
    useFrame: (session, path) => drawn.add(path) && contexts.useFrame(session, path),
    useLeaf: () => drawn.add(contexts.useLeaf().path) && contexts.useLeaf(),
  };
});

afterEach(cleanup);
// jsdom has no layout, and so nothing to scroll.
vi.mock('./focus');

const number = (title) => ({ title, type: 'number' });

function show(fields, { rules, ui, answers, ...props } = {}) {
  const session = new FormSession(
    inlineForm('test', { title: text('Test'), fields, rules, ui }),
    { context: {} },
    answers,
  );
  render(<FormView session={session} {...props} />);
  return session;
}

test('a keystroke draws only the fields that it affects', async () => {
  const others = Object.fromEntries(
    Array.from({ length: 50 }, (_, index) => [`other${index}`, number(`Other ${index}`)]),
  );
  show(
    {
      group: {
        type: 'object',
        properties: { width: number('Width'), double: number('Double'), why: number('Why'), ...others },
      },
    },
    {
      rules: [
        { calculate: 'group.double', from: { multiply: [{ field: 'group.width' }, 2] } },
        { enable: 'group.why', when: { field: 'group.width', above: 10 } },
      ],
    },
  );
  const drawnBy = async (label, key) => {
    drawn.clear();
    await userEvent.type(screen.getByLabelText(label), key);
    return [...drawn].sort();
  };

  expect(await drawnBy('Width', '4')).toEqual(['group.double']);
  expect(await drawnBy('Width', '0')).toEqual(['group.double', 'group.why']);
  expect(await drawnBy('Width', '.')).toEqual([]);
});

test('a negative decimal keeps its sign, with no message on the way', async () => {
  const session = show({ offset: number('Offset') });
  for (const key of '-0.5') {
    await userEvent.type(screen.getByLabelText('Offset'), key);
    expect(screen.getByLabelText('Offset').getAttribute('aria-invalid')).toBeNull();
  }
  expect([screen.getByLabelText('Offset').value, session.answers()]).toEqual(['-0.5', { offset: -0.5 }]);
});

test("Safari's Enter, which comes after the composition has ended, does not submit", () => {
  show({ name: { title: 'Name', type: 'string' } });
  const isPrevented = (keyCode) => {
    const event = createEvent.keyDown(screen.getByLabelText('Name'), { key: 'Enter', keyCode });
    fireEvent(screen.getByLabelText('Name'), event);
    return event.defaultPrevented;
  };
  expect([isPrevented(229), isPrevented(13)]).toEqual([true, false]);
});

test('read-only tells 0 from unanswered, and shows markup as text', () => {
  show(
    { zero: number('Zero'), blank: number('Blank'), name: { title: 'Name', type: 'string' } },
    { answers: { zero: 0, name: '<b>王</b>' }, readOnly: true },
  );
  expect(screen.getAllByRole('group').map((field) => field.textContent)).toEqual([
    'Zero0',
    'Blank未填',
    'Name<b>王</b>',
  ]);
});

test('read-only leaves out seconds that are zero, and keeps a number apart from a power of ten', () => {
  const moment = (title, more) => ({ title, type: 'string', format: 'local-date-time', ...more });
  show(
    {
      whole: moment('Whole'),
      exact: moment('Exact'),
      given: moment('Given', { readOnly: true }),
      count: { ...number('Count'), 'x-unit': '10³/L' },
    },
    {
      answers: {
        whole: '2026-01-02 09:00:00',
        exact: '2026-01-02 09:00:05',
        given: '2026-01-02 09:00:00',
        count: 132,
      },
      readOnly: true,
    },
  );
  expect(screen.getAllByRole('group').map((field) => field.textContent)).toEqual([
    'Whole2026-01-02 09:00',
    'Exact2026-01-02 09:00:05',
    'Given2026-01-02 09:00:00',
    'Count132 × 10³/L',
  ]);
});

test('a retired option shows only where it is held', () => {
  const colour = choiceField(text('Colour'), [
    [0, text('Red')],
    [1, text('Blue')],
  ]);
  colour.oneOf[0]['x-retired'] = true;
  show({ held: colour, fresh: colour }, { answers: { held: 0 } });
  expect(screen.getAllByRole('radio').map((radio) => radio.labels[0].textContent.trim())).toEqual([
    'Red (已停用)',
    'Blue',
    'Blue',
  ]);
});

test('rows are added, removed and brought back, each keeping its own answers', async () => {
  const session = show({
    log: {
      title: 'Log',
      type: 'object',
      additionalProperties: { type: 'object', properties: { amount: number('Amount') } },
    },
  });
  for (const amount of ['1', '2']) {
    await userEvent.click(screen.getByText('新增一列'));
    await userEvent.type(screen.getByLabelText(`第 ${amount} 列 Amount`), amount);
  }
  await userEvent.click(screen.getByLabelText('刪除此列: 第 1 列'));
  expect(screen.getByLabelText('第 1 列 Amount').value).toBe('2');
  await userEvent.click(screen.getByText('復原'));
  expect(Object.values(session.answers().log)).toEqual([{ amount: 1 }, { amount: 2 }]);
});

test('two forms on one page do not share radio groups', async () => {
  const fields = { pick: choiceField(text('Pick'), [[0, text('Only')]]) };
  const [first, second] = [show(fields), show(fields)];
  await userEvent.click(screen.getAllByRole('radio')[1]);
  expect([first.answers(), second.answers()]).toEqual([{}, { pick: 0 }]);
  expect(new Set(screen.getAllByRole('radio').map(({ name }) => name)).size).toBe(2);
});
