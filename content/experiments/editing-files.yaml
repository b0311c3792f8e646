title: Change one timeout of three
summary: Try the short anchor and three ways round it, and read the diff that each leaves.
simulator: builtins
editable: [builtins.calls]
workspace:
  builtins:
    repository: empty
    budget: 500
    files:
      services.ts: |
        export const timetable = {
          retries: 2,
          timeout: 5000,
        };
        export const payments = {
          retries: 2,
          timeout: 5000,
        };
        export const weather = {
          retries: 2,
          timeout: 5000,
        };
    calls:
      - { tool: Read, input: { file_path: &file /repo/services.ts } }
      - { tool: Edit, input: { file_path: *file, old_string: 'timeout: 5000', new_string: 'timeout: 20000' } }
steps:
  - label: A short anchor
    note: Edit finds three matches and changes nothing.
    claims: [{ kind: builtins-result, params: { isError: true, includes: [Found 3 matches] } }]
  - label: replace_all
    note: The error has gone, and the diff shows three changes where one was wanted.
    edits: { builtins.calls.1.input.replace_all: true }
    claims:
      - { kind: builtins-result }
      - kind: builtins-files
        passes: false
        params: &wanted
          files:
            services.ts:
              - [&old "payments = {\n  retries: 2,\n  timeout: 5000", &new "payments = {\n  retries: 2,\n  timeout: 20000"]
  - label: Read, then Write
    note: The exam’s fallback. One line changes, and the whole file had to be written out to change it.
    edits:
      builtins.calls.1:
        tool: Write
        input:
          file_path: *file
          content: |
            export const timetable = {
              retries: 2,
              timeout: 5000,
            };
            export const payments = {
              retries: 2,
              timeout: 20000,
            };
            export const weather = {
              retries: 2,
              timeout: 5000,
            };
    claims: [{ kind: builtins-files, params: *wanted }]
  - label: A longer anchor
    note: The everyday fix. It leaves the same diff, and the other blocks were never at risk.
    edits:
      builtins.calls.1: { tool: Edit, input: { file_path: *file, old_string: *old, new_string: *new } }
    claims: [{ kind: builtins-files, params: *wanted }]
