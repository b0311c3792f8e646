version: 1
id: non-unique-edit
title: An Edit that matches three times
summary: Two one-line changes fail because the line is not unique. Recover the exam's way, then today's way.
task: '2.5'
points: [2.5.3, 2.5.4, 2.5.7]
core: true
minutes: 8
lesson: editing-files#non-unique
simulator: builtins
brief: |
  Two small changes were meant to ship this morning, and both of the agent's Edits came back with
  "Found 3 matches". Make each change in a different way, so that you have used both recoveries.

  1. In `src/config/queues.ts`, raise `attempts` from 3 to **8** for the **webhooks** queue alone. Use the
     fallback that the exam guide gives: Read the file, then **Write** it back whole.
  2. In `src/config/upstreams.ts`, raise `timeoutMs` from 5000 to **12000** for the **carrier** alone. Do it
     as Claude Code's own error suggests: with an **Edit** that matches only once, and no Write.

  Nothing else may change, not even a comment, and no call left in the list may fail.
starter:
  builtins:
    budget: 1500
    calls:
      - { tool: Read, input: { file_path: /repo/src/config/queues.ts } }
      - tool: Edit
        input: { file_path: /repo/src/config/queues.ts, old_string: 'attempts: 3,', new_string: 'attempts: 8,' }
      - { tool: Read, input: { file_path: /repo/src/config/upstreams.ts } }
      - tool: Edit
        input: { file_path: /repo/src/config/upstreams.ts, old_string: 'timeoutMs: 5000,', new_string: 'timeoutMs: 12000,' }
editable: [builtins.calls]
diagnosis:
  causes:
    - id: not-unique
      text: The text to replace occurs in more than one place.
      correct: true
      why: Edit finds its place by exact text alone, so that text must occur once.
    - id: not-read
      text: The files were not read in full before they were edited.
      why: Each Edit follows a Read of its file. That fault has a different message.
    - id: whitespace
      text: The text to replace leaves out the line's indentation.
      why: Part of a line matches well enough. With the indentation, it would still match three times.
    - id: flag
      text: '`replace_all` was left off.'
      why: With it the calls would succeed, and change all three queues and all three timeouts.
  culprits:
    - id: old-string
      text: '`old_string: "attempts: 3,"`'
      correct: true
      why: All three queues have this line, and nothing in it says "webhooks".
    - id: new-string
      text: '`new_string: "attempts: 8,"`'
      why: The replacement plays no part in finding the place.
    - id: path
      text: '`file_path: "/repo/src/config/queues.ts"`'
      why: The path is absolute and right. The matches were counted in that file.
checks:
  - id: queues
    title: Only the webhooks queue has 8 attempts
    weight: 2
    kind: builtins-files
    params:
      files:
        src/config/queues.ts:
          - ["webhooks: {\n    concurrency: 4,\n    attempts: 3,", "webhooks: {\n    concurrency: 4,\n    attempts: 8,"]
    principle: Write replaces the whole file, so its content must carry every line that is to stay.
    lesson: editing-files#read-write
  - id: read-then-write
    title: The queues were changed by Read, then Write
    kind: builtins-uses
    params: { file: src/config/queues.ts, inOrder: [Read, Write] }
    principle: When Edit cannot find a unique match, the exam guide's fallback is to Read the file and Write it back.
    lesson: editing-files#non-unique
  - id: upstreams
    title: Only the carrier has the longer timeout
    weight: 2
    kind: builtins-files
    params:
      files:
        src/config/upstreams.ts:
          - ["carrier.example.com',\n    timeoutMs: 5000,", "carrier.example.com',\n    timeoutMs: 12000,"]
    principle: Whatever you add to `old_string` to make it unique must be repeated in `new_string`, or it is deleted.
    lesson: editing-files#edit
  - id: longer-anchor
    title: The timeout was changed by an Edit
    kind: builtins-uses
    params: { file: src/config/upstreams.ts, inOrder: [Edit], never: [Write] }
    principle: A neighbouring line that occurs once makes the whole match unique, and the rest of the file is never retyped.
    lesson: editing-files#non-unique
  - id: clean
    title: No call fails, and no other file changes
    kind: builtins-clean
    params: { mayChange: [src/config/queues.ts, src/config/upstreams.ts] }
    principle: The same call fails in the same way. Replace it, and do not repeat it.
    lesson: editing-files#edit
hints:
  - Look at what each Read returned. What is near the line you want, and nowhere else in the file?
  - For the queues, turn the Edit into a Write, start from the file's text, and change one digit. For the timeout, `old_string` can span two lines.
  - Start `old_string` at `carrier.example.com',` and run on to `5000` on the next line, with its four spaces. Repeat all of it in `new_string`, with 12000.
solution:
  builtins.calls:
    - { tool: Read, input: { file_path: /repo/src/config/queues.ts } }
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
    - { tool: Read, input: { file_path: /repo/src/config/upstreams.ts } }
    - tool: Edit
      input:
        file_path: /repo/src/config/upstreams.ts
        old_string: "carrier.example.com',\n    timeoutMs: 5000,"
        new_string: "carrier.example.com',\n    timeoutMs: 12000,"
explanation:
  question: Why did the Edits fail, and what does each of the two recoveries cost or risk?
  rubric:
    - Says that Edit needs its text to match exactly once.
    - Says that Read then Write needs no unique text, but resends the whole file and can lose lines.
    - Says that a longer match is cheaper and leaves the rest alone, provided that something nearby is unique.
  modelAnswer: >-
    Each line occurred three times, and Edit needs exactly one match. Read then Write works without any
    unique text, but it sends the whole file again and anything left out is lost. Adding the neighbouring
    line made the match unique and touched nothing else, which is cheaper whenever such a line exists.
debrief: |
  **On the exam.** If Edit fails because its text is not unique, the guide's answer is Read, then
  Write. Give that answer in the exam. Retrying the same Edit, or changing every
  match when one was meant, is wrong in either frame.

  **Today.** Claude Code's error points to two other ways out: more surrounding text to single out one
  match, or `replace_all` when every match should change. Compare the cost of your Write and your Edit on
  the meter. The Write grows with the file, and the Edit does not.
