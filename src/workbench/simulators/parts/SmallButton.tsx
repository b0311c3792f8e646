import type { ComponentProps, ReactElement } from 'react';

type Props = ComponentProps<'button'> & { quiet?: boolean };

export function SmallButton({ quiet, ...button }: Props): ReactElement {
  return <button {...button} type="button" className={quiet ? 'button small quiet' : 'button small'} />;
}
