import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';

interface Props<Id extends string> {
  label: string;
  tabs: Record<Id, ReactNode>;
  current: Id;
  onChange(id: NoInfer<Id>): void;
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  current,
  onChange,
  children,
}: Props<Id>): ReactElement {
  const prefix = useId();
  const ids = Object.keys(tabs) as Id[];

  function moveByKey(event: KeyboardEvent): void {
    const at = ids.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: (at + 1) % ids.length, Home: 0, End: -1 }[event.key];
    const id = target === undefined ? undefined : ids.at(target);
    if (!id) return;
    event.preventDefault();
    onChange(id);
    document.getElementById(`${prefix}-${id}`)?.focus();
  }

  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {ids.map((id) => (
          <button
            key={id}
            type="button"
            role="tab"
            id={`${prefix}-${id}`}
            aria-selected={id === current}
            aria-controls={prefix}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChange(id)}
          >
            {tabs[id]}
          </button>
        ))}
      </div>
      <div id={prefix} className="stack" role="tabpanel" aria-labelledby={`${prefix}-${current}`}>
        {children}
      </div>
    </>
  );
}
