version: 1
id: replace-all-trap
title: The replace_all trap
summary: Two renames report success. One changed too much, and the other too little.
task: '2.5'
points: [2.5.3, 2.5.5]
frame: today
minutes: 10
lesson: editing-files#replace-all
simulator: builtins
brief: |
  A reviewer asked for two renames. The agent made each with `replace_all`, both calls succeeded, and the
  build is now broken. The diff shows what really happened.

  Redo the calls so that:

  1. the local variable `rate` in `src/shipping/quote.ts` becomes `pencePerKg`. Imports, comments and the
     carrier's field name `unit_rate` keep their spelling;
  2. the function `getZone` becomes `zoneForPostcode` wherever it is defined, imported or called.

  Change nothing else. The calls run in order on a fresh copy of the repository, so correct the bad call;
  there is no need to undo it. A file must be read before it is changed, and no call left in the list may fail.
starter:
  builtins:
    budget: 2000
    calls:
      - { tool: Read, input: { file_path: /repo/src/shipping/quote.ts } }
      - tool: Edit
        input: { file_path: /repo/src/shipping/quote.ts, old_string: rate, new_string: pencePerKg, replace_all: true }
      - { tool: Read, input: { file_path: /repo/src/shipping/zones.ts } }
      - tool: Edit
        input: { file_path: /repo/src/shipping/zones.ts, old_string: getZone, new_string: zoneForPostcode, replace_all: true }
editable: [builtins.calls]
diagnosis:
  causes:
    - id: text-in-one-file
      text: '`replace_all` changes every run of matching characters, in one file.'
      correct: true
      why: It knows nothing of words or symbols, so it reached into `generateId`. It knows nothing of other files, so it missed the importers.
    - id: regex
      text: '`old_string` was read as a regular expression, so it matched too much.'
      why: Edit matches exact text. That is also why `\brate\b` will not help.
    - id: stale
      text: The files changed between the Read and the Edit.
      why: Nothing else touched them. Every change in the diff comes from the two Edits.
  culprits:
    - id: short-text
      text: '`old_string: "rate"` with `replace_all: true`'
      correct: true
      why: Those four letters also occur in `generateId`, `separately` and `unit_rate`.
    - id: long-text
      text: '`old_string: "getZone"` with `replace_all: true`'
      why: This call did no harm, since the name is part of no other word. It needs repeating in the other files.
    - id: new-name
      text: '`new_string: "pencePerKg"`'
      why: Any new name would have landed in the same wrong places.
checks:
  - id: quote
    title: quote.ts has both new names and no other change
    weight: 3
    kind: builtins-files
    params:
      files:
        src/shipping/quote.ts:
          - [' rate', ' pencePerKg']
          - [getZone, zoneForPostcode]
    principle: Before using `replace_all`, make sure that the text occurs only where you mean it. Otherwise widen it, or edit each place.
    lesson: editing-files#replace-all
  - id: other-files
    title: The function is renamed in the other files that name it
    weight: 2
    kind: builtins-files
    params:
      files:
        src/shipping/zones.ts: [[getZone, zoneForPostcode]]
        src/checkout/delivery-options.ts: [[getZone, zoneForPostcode]]
    principle: An Edit covers one file. Grep for the name, then edit each file that has it.
    lesson: editing-files#replace-all
  - id: clean
    title: No call fails, and no other file changes
    kind: builtins-clean
    params:
      mayChange: [src/shipping/quote.ts, src/shipping/zones.ts, src/checkout/delivery-options.ts]
    principle: Read a file before you change it.
    lesson: editing-files#read-write
hints:
  - Read the diff of `quote.ts` line by line, then Grep for `getZone` to see what is left.
  - '`replace_all` is right for `getZone`, once in each file. For `rate`, find text that only the variable has around it, or make three small Edits.'
  - The variable always follows a space, and the other matches never do. Replace " rate" with " pencePerKg", and rename `getZone` in `quote.ts` and `delivery-options.ts` too.
solution:
  builtins.calls:
    - { tool: Grep, input: { pattern: getZone } }
    - { tool: Read, input: { file_path: /repo/src/shipping/quote.ts } }
    - tool: Edit
      input: { file_path: /repo/src/shipping/quote.ts, old_string: ' rate', new_string: ' pencePerKg', replace_all: true }
    - tool: Edit
      input: { file_path: /repo/src/shipping/quote.ts, old_string: getZone, new_string: zoneForPostcode, replace_all: true }
    - { tool: Read, input: { file_path: /repo/src/shipping/zones.ts } }
    - tool: Edit
      input: { file_path: /repo/src/shipping/zones.ts, old_string: getZone, new_string: zoneForPostcode }
    - { tool: Read, input: { file_path: /repo/src/checkout/delivery-options.ts } }
    - tool: Edit
      input: { file_path: /repo/src/checkout/delivery-options.ts, old_string: getZone, new_string: zoneForPostcode, replace_all: true }
explanation:
  question: When is `replace_all` safe, and what should you check before and after using it?
  rubric:
    - Says that it matches plain text, including inside longer words and comments.
    - Says that it covers one file, so other files need their own Edits.
    - Describes checking the matches with Grep or a Read, and not trusting the success message.
  modelAnswer: >-
    It is safe when every occurrence of the exact text in that file should change. It matches inside
    longer words, so I look at the matches first and widen the text if some are wrong. It stops at the
    file's edge, so I Grep for the old name, edit each file, and Grep again to see that none is left.
debrief: |
  **On the exam.** The guide does not mention `replace_all`. Its rule is that Edit changes one uniquely
  matched piece of text, with Read and Write as the fallback. This lab shows why the rule exists: the
  "Found N matches" error is a safety check.

  **Today.** `replace_all` switches that check off. It suits a distinctive name, one file at a time. A
  success message says only that text was replaced, so read the diff or search again.
