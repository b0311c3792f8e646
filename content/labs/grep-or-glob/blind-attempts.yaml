# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: plain defaults
  edits:
    builtins.calls:
    - tool: Grep
      input:
        pattern: Card declined by issuer
    - tool: Glob
      input:
        pattern: '**/*.test.tsx'
    - tool: Grep
      input:
        pattern: reserveStock
- name: scoped to src, show the throwing line
  edits:
    builtins.calls:
    - tool: Grep
      input:
        pattern: declined by issuer
        path: /repo/src
        output_mode: content
        -i: true
    - tool: Glob
      input:
        pattern: '**/*.test.tsx'
        path: /repo/src
    - tool: Grep
      input:
        pattern: reserveStock\(
        path: /repo/src
        output_mode: files_with_matches
- name: file filters and counts
  edits:
    builtins.calls:
    - tool: Glob
      input:
        pattern: src/**/*.test.tsx
    - tool: Grep
      input:
        pattern: \breserveStock\s*\(
        glob: '*.{ts,tsx}'
        output_mode: count
    - tool: Grep
      input:
        pattern: Card declined
        type: ts
