sound:
  - name: matching lines, in another order
    edits:
      builtins.calls:
        - { tool: Grep, input: { pattern: 'reserveStock\(', output_mode: content, type: ts } }
        - { tool: Glob, input: { pattern: '**/*.test.tsx', path: /repo/src } }
        - { tool: Grep, input: { pattern: card declined, -i: true, output_mode: content } }
  - name: every mention as content
    edits:
      builtins.calls:
        - { tool: Grep, input: { pattern: Card declined by issuer, output_mode: content } }
        - { tool: Glob, input: { pattern: 'src/**/*.test.tsx' } }
        - { tool: Grep, input: { pattern: reserveStock, output_mode: content } }
nearMisses:
  - name: a glob for the top directory alone
    fails: [tests]
    edits:
      builtins.calls:
        - &error { tool: Grep, input: { pattern: Card declined } }
        - { tool: Glob, input: { pattern: '*.test.tsx' } }
        - &callers { tool: Grep, input: { pattern: reserveStock } }
  - name: tests found by their contents
    fails: [tests]
    edits:
      builtins.calls: [*error, { tool: Grep, input: { pattern: test, glob: '*.test.tsx' } }, *callers]
  - name: searches that return everything
    fails: [error, tests, callers, budget]
    edits:
      builtins.calls:
        - { tool: Grep, input: { pattern: . } }
        - { tool: Glob, input: { pattern: '**/*' } }
  - name: wide context around every match
    fails: [budget]
    edits:
      builtins.calls:
        - *error
        - { tool: Glob, input: { pattern: '**/*.test.tsx' } }
        - { tool: Grep, input: { pattern: reserveStock, output_mode: content, -C: 10 } }
