import type { Lab } from '../../../../sandbox/labs/lab.ts';
import type { Workspace } from '../../../../sandbox/workspace.ts';
import { canEdit, type PanelProps } from '../panel-props.ts';

/** The simulators that keep their setup in a part of the workspace of their own. */
type Part = Lab['simulator'] & keyof Workspace;
type SetupOf<Name extends Part> = NonNullable<Workspace[Name]>;

export interface Editor<Name extends Part> {
  setup: SetupOf<Name>;
  /** Whether the whole setup may be edited, as in free play. */
  isFree: boolean;
  /** Whether a dotted path within the setup, such as `options.tools`, may be edited. */
  may(path: string): boolean;
  change(changes: Partial<SetupOf<Name>>): void;
  replace(setup: SetupOf<Name>): void;
}

export function editorOf<Name extends Part>(
  { workspace, onChange, editable }: PanelProps,
  name: Name,
  emptySetup: SetupOf<Name>,
): Editor<Name> {
  const setup = workspace[name] ?? emptySetup;
  const replace = (next: SetupOf<Name>): void => onChange({ ...workspace, [name]: next });
  return {
    setup,
    isFree: canEdit(editable, name),
    may: (path) => canEdit(editable, `${name}.${path}`),
    change: (changes) => replace({ ...setup, ...changes }),
    replace,
  };
}
