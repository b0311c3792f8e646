import type { ReactElement } from 'react';

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** The settings that a lab fixes. Those left empty are not shown. */
export function FixedFields({ fields }: { fields: [string, unknown][] }): ReactElement | null {
  const lines = fields
    .filter(([, value]) => isSet(value))
    .map(([name, value]) => `${name}: ${JSON.stringify(value).replaceAll('","', '", "')}`);
  return lines.length > 0 ? <pre>{lines.join('\n')}</pre> : null;
}
