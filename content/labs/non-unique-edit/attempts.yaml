sound:
  - name: the text after the line as the anchor
    edits:
      builtins.calls:
        - &read-upstreams { tool: Read, input: { file_path: /repo/src/config/upstreams.ts } }
        - &edit
          tool: Edit
          input:
            file_path: /repo/src/config/upstreams.ts
            old_string: "5000,\n  },\n  mailer"
            new_string: "12000,\n  },\n  mailer"
        - &read-queues { tool: Read, input: { file_path: /repo/src/config/queues.ts } }
        - &write
          tool: Write
          input:
            file_path: /repo/src/config/queues.ts
            content: |-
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
nearMisses:
  - name: replace_all
    fails: [upstreams]
    edits:
      builtins.calls:
        - *read-queues
        - *write
        - *read-upstreams
        - tool: Edit
          input: { file_path: /repo/src/config/upstreams.ts, old_string: '5000', new_string: '12000', replace_all: true }
  - name: writing only the changed block
    fails: [queues]
    edits:
      builtins.calls:
        - *read-queues
        - { tool: Write, input: { file_path: /repo/src/config/queues.ts, content: 'webhooks: { attempts: 8 }' } }
        - *read-upstreams
        - *edit
  - name: writing without reading
    fails: [queues, read-then-write, clean]
    edits:
      builtins.calls: [*write, *read-upstreams, *edit]
  - name: an anchor that is not repeated in the new text
    fails: [upstreams]
    edits:
      builtins.calls:
        - *read-queues
        - *write
        - *read-upstreams
        - tool: Edit
          input: { file_path: /repo/src/config/upstreams.ts, old_string: "5000,\n  },\n  mailer", new_string: '12000,' }
