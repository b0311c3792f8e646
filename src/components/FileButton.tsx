import type { ReactElement, ReactNode } from 'react';

interface Props {
  children: ReactNode;
  accept?: string;
  multiple?: boolean;
  className?: string;
  onFiles(files: File[]): void;
}

export function FileButton({ children, onFiles, className = 'button', ...input }: Props): ReactElement {
  return (
    <label className={className}>
      {children}
      <input
        {...input}
        type="file"
        className="visually-hidden"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Lets the same file be chosen again after it has been repaired.
          target.value = '';
        }}
      />
    </label>
  );
}
