# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: anchor on the carrier URL
  edits:
    builtins.calls:
    - tool: Read
      input:
        file_path: /repo/src/config/queues.ts
    - tool: Write
      input:
        file_path: /repo/src/config/queues.ts
        content: |
          export const queues = {
            emails: {
              concurrency: 4,
              attempts: 3,
              backoffMs: 1000,
            },
            webhooks: {
              concurrency: 4,
              attempts: 8,
              backoffMs: 1000,
            },
            exports: {
              concurrency: 4,
              attempts: 3,
              backoffMs: 1000,
            },
          };
    - tool: Read
      input:
        file_path: /repo/src/config/upstreams.ts
    - tool: Edit
      input:
        file_path: /repo/src/config/upstreams.ts
        old_string: |-
          carrier.example.com',
              timeoutMs: 5000,
        new_string: |-
          carrier.example.com',
              timeoutMs: 12000,
- name: reads first, whole carrier block
  edits:
    builtins.calls:
    - tool: Read
      input:
        file_path: /repo/src/config/queues.ts
    - tool: Read
      input:
        file_path: /repo/src/config/upstreams.ts
    - tool: Edit
      input:
        file_path: /repo/src/config/upstreams.ts
        old_string: |2-
            carrier: {
              baseUrl: 'https://carrier.example.com',
              timeoutMs: 5000,
            },
        new_string: |2-
            carrier: {
              baseUrl: 'https://carrier.example.com',
              timeoutMs: 12000,
            },
    - tool: Write
      input:
        file_path: /repo/src/config/queues.ts
        content: |
          export const queues = {
            emails: {
              concurrency: 4,
              attempts: 3,
              backoffMs: 1000,
            },
            webhooks: {
              concurrency: 4,
              attempts: 8,
              backoffMs: 1000,
            },
            exports: {
              concurrency: 4,
              attempts: 3,
              backoffMs: 1000,
            },
          };
- name: anchor on what follows, then verify
  edits:
    builtins.calls:
    - tool: Read
      input:
        file_path: /repo/src/config/upstreams.ts
    - tool: Edit
      input:
        file_path: /repo/src/config/upstreams.ts
        old_string: |-
          timeoutMs: 5000,
            },
            mailer: {
        new_string: |-
          timeoutMs: 12000,
            },
            mailer: {
    - tool: Read
      input:
        file_path: /repo/src/config/queues.ts
    - tool: Write
      input:
        file_path: /repo/src/config/queues.ts
        content: |
          export const queues = {
            emails: {
              concurrency: 4,
              attempts: 3,
              backoffMs: 1000,
            },
            webhooks: {
              concurrency: 4,
              attempts: 8,
              backoffMs: 1000,
            },
            exports: {
              concurrency: 4,
              attempts: 3,
              backoffMs: 1000,
            },
          };
    - tool: Grep
      input:
        pattern: 'attempts:|timeoutMs:'
        path: /repo/src/config
        output_mode: content
