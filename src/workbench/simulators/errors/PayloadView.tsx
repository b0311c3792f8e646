import { type ReactElement, useMemo } from 'react';
import { counted } from '../../../../sandbox/counted.ts';
import { runPayload } from '../../../../sandbox/errors/payload.ts';
import type { Payload } from '../../../../sandbox/errors/schema.ts';
import { Bar } from '../../../components/Bar.tsx';
import { percent } from '../../../components/format.ts';
import { CheckList } from '../parts/CheckList.tsx';
import { CodeText } from '../parts/CodeText.tsx';
import { Mark } from '../parts/Mark.tsx';
import { Section } from '../parts/Section.tsx';
import { Select } from '../parts/Select.tsx';
import { Verdict } from '../parts/Verdict.tsx';

type Shape = Payload['shape'];

interface Props {
  payload: Payload;
  disabled: boolean;
  onChange(shape: Shape): void;
}

const PAGE_SIZES = [1, 5, 10, 20, 30, 50, 100];

const signalOptions: [Shape['signals'][number], string][] = [
  ['more', 'Whether there are more records (`has_more`), so that a page is not taken for the whole list'],
  ['total', 'How many records there are in all (`total`), across every page'],
  ['cursor', 'A cursor for the next page (`next_cursor`), which the agent sends back to read on'],
];

export function PayloadView({ payload, disabled, onChange }: Props): ReactElement {
  const { shape, fields, total, tool } = payload;
  const { size, pageTokens, untrimmedTokens, preview, questions } = useMemo(
    () => runPayload(payload),
    [payload],
  );
  const share = Math.min(1, pageTokens / untrimmedTokens);
  const update = (change: Partial<Shape>): void => onChange({ ...shape, ...change });
  return (
    <div className="halves">
      <fieldset className="stack card" disabled={disabled} aria-label={`What ${tool} returns`}>
        <CheckList
          legend="Fields of each record"
          options={fields.map(({ name }) => [name, <code key={name}>{name}</code>])}
          chosen={shape.fields}
          onChange={(chosen) => update({ fields: chosen })}
        />
        <Select
          label="Page size"
          options={[...PAGE_SIZES.filter((each) => each < total), total]}
          textOf={(each) => (each === total ? `All ${total}` : String(each))}
          value={shape.pageSize}
          onChange={(pageSize) => update({ pageSize })}
        />
        <CheckList
          legend="The result also gives"
          options={signalOptions.map(([signal, text]) => [signal, <CodeText key={signal} text={text} />])}
          chosen={shape.signals}
          onChange={(signals) => update({ signals })}
        />
      </fieldset>
      <div>
        <Verdict {...size} />
        <div className="stack tight">
          <p className="muted small">{percent(share)} of the untrimmed list</p>
          <Bar share={share} />
        </div>
        <ul
          className="plain stack tight marked-list small"
          aria-label="The customer's questions"
          aria-live="polite"
        >
          {questions.map(({ question, ending, calls, tokens, verdict }) => (
            <li key={question.text}>
              <Mark met={ending === 'answered'} />
              <p>
                <b>{question.text}</b>
                <br />
                {verdict}{' '}
                <span className="muted">
                  {counted(calls, 'call')}, {counted(tokens, 'token')}.
                </span>
              </p>
            </li>
          ))}
        </ul>
        <Section title="The result, showing its first record">
          <pre>{preview}</pre>
        </Section>
      </div>
    </div>
  );
}
