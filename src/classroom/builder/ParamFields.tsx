import type { ReactElement } from 'react';
import { editsSchema, type Lab, type LabCheck } from '../../../sandbox/labs/lab.ts';
import { JsonField } from '../../workbench/editor/JsonField.tsx';
import { Field, NumberInput, TextField, Tick, ticked } from '../ui/Field.tsx';
import { checkMenu, newGroup, type PromptGroup } from './check-menu.ts';

interface Props {
  lab: Lab;
  check: LabCheck;
  onChange(params: LabCheck['params']): void;
}

const USUAL_SHARE = 0.8;

const rolesOf = ({ starter, roles }: Lab): string[] => [
  ...starter.tools.map(({ name }) => name),
  ...Object.keys(roles),
];

function ToolTicks({
  lab,
  legend,
  chosen,
  onChange,
}: {
  lab: Lab;
  legend: string;
  chosen: string[];
  onChange(names: string[]): void;
}): ReactElement {
  return (
    <fieldset className="row">
      <legend className="class-legend">{legend}</legend>
      {[...new Set([...rolesOf(lab), ...chosen])].map((name) => (
        <Tick
          key={name}
          checked={chosen.includes(name)}
          onChange={(isIn) => onChange(ticked(chosen, name, isIn))}
        >
          <code>{name}</code>
        </Tick>
      ))}
    </fieldset>
  );
}

function Groups({ lab, check: { params }, onChange }: Props): ReactElement {
  const groups = params.groups as PromptGroup[];
  const setGroups = (changed: PromptGroup[]): void => onChange({ ...params, groups: changed });
  return (
    <>
      {groups.map((group, index) => {
        const change = (fields: Partial<PromptGroup>): void =>
          setGroups(groups.with(index, { ...group, ...fields }));
        return (
          <fieldset key={index} className="stack tight builder-group" aria-label={`Group ${index + 1}`}>
            <TextField
              label="Unseen prompts"
              hint="One a line."
              rows={3}
              value={group.prompts.join('\n')}
              onChange={(text) => change({ prompts: text.split('\n') })}
            />
            <ToolTicks
              lab={lab}
              legend="They should reach (tick none for an answer in text)"
              chosen={group.expected}
              onChange={(expected) => change({ expected })}
            />
            <TextField
              label="Feedback calls them “requests …”"
              placeholder="about late deliveries"
              value={group.about}
              onChange={(about) => change({ about })}
            />
            {groups.length > 1 && (
              <button
                type="button"
                className="link-button small"
                onClick={() => setGroups(groups.toSpliced(index, 1))}
              >
                Remove this group
              </button>
            )}
          </fieldset>
        );
      })}
      <p>
        <button
          type="button"
          className="button small"
          onClick={() => setGroups([...groups, newGroup(rolesOf(lab)[groups.length])])}
        >
          Add a group of prompts
        </button>
      </p>
      <Field
        label="Share that must go right (%)"
        hint="Leave some slack: the mock misreads a sound description now and then."
      >
        {(ties) => (
          <NumberInput
            {...ties}
            min={1}
            max={100}
            step={1}
            value={Math.round(Number(params.share ?? USUAL_SHARE) * 100)}
            onChange={(share) => onChange({ ...params, share: share / 100 })}
          />
        )}
      </Field>
    </>
  );
}

/** Forms for the checks on the menu. A copied lab may hold others, whose settings are edited as JSON. */
export function ParamFields(props: Props): ReactElement | null {
  const { lab, check, onChange } = props;
  const { kind, params } = check;
  if (kind === 'unseen-routing') return <Groups {...props} />;
  if (!checkMenu.some((item) => item.kind === kind)) {
    return (
      <details>
        <summary className="small">Settings of this {kind} check</summary>
        <JsonField
          label={`Settings of ${check.title}`}
          value={params}
          schema={editsSchema}
          onChange={onChange}
        />
      </details>
    );
  }
  if (!Array.isArray(params.roles)) return null;
  return (
    <ToolTicks
      lab={lab}
      legend="Tools"
      chosen={params.roles}
      onChange={(roles) => onChange({ ...params, roles })}
    />
  );
}
