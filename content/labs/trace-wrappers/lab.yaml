version: 1
id: trace-wrappers
title: Trace a function through its wrappers
summary: One search says that the tax function has a single caller. It goes by other names too.
task: '2.5'
points: [2.5.5, 2.5.8, 2.5.9]
minutes: 12
lesson: exploring-code#wrappers
simulator: builtins
brief: |
  `calculateTax` is about to start rounding each line instead of the whole order. An agent was asked
  what that would affect. It ran one search and reported a single caller, the checkout. On staging,
  invoices and refunds then came out a penny different as well.

  Find every file that **calls** the function: by its own name, by a name that it is re-exported under,
  or through a wrapper that does nothing but pass the call on. Mark those files in the tree.

  - Every file that you mark must appear in the result of a Grep or a Read that is left in your list.
  - Do not mark a file that only mentions a name, or that calls some other function. Stop at the first
    file that does real work with the result: its own callers do not count.
  - The definition, its test, the re-exports and the wrapper may be marked or not.
  - The calls left in the list may use **1,500 tokens** of context, which is not enough to read all the source.
starter:
  builtins:
    budget: 1500
    marked: [src/checkout/place-order.ts]
    calls:
      - { tool: Grep, input: { pattern: 'calculateTax\(', output_mode: content } }
editable: [builtins.calls, builtins.marked]
diagnosis:
  causes:
    - id: aliases
      text: Other files reach the function under different names.
      correct: true
      why: Grep matches text. It does not know that an alias or a wrapper leads to the same function.
    - id: truncated
      text: Grep cut the results short at its default limit on lines.
      why: It returned a handful of lines, and the default limit is 250. A shortened result also says so.
    - id: wrong-tool
      text: Callers should be found with Glob.
      why: Glob sees only paths, and nothing in a path says what the file calls.
    - id: ignored
      text: The other callers are in directories that `.gitignore` lists.
      why: Invoices and refunds are ordinary source files, which Grep searched.
  culprits:
    - id: pattern
      text: The pattern `calculateTax\(`
      correct: true
      why: It covers one name, and its bracket hides the export line where a second name is introduced.
    - id: mode
      text: '`output_mode: "content"`'
      why: Lines are useful here, since they tell a call from a comment or an export.
    - id: no-path
      text: The missing `path`, which leaves the search at the root
      why: Without a path Grep searches the whole repository, which is what this job needs.
checks:
  - id: callers
    title: Every caller is marked, and nothing else
    weight: 4
    kind: builtins-marked
    params:
      files:
        - src/api/v1/basket.ts
        - src/billing/invoice.ts
        - src/checkout/place-order.ts
        - src/jobs/export-ledger.ts
        - src/refunds/refund.ts
      optional:
        - src/billing/adapters.ts
        - src/compat/v1.ts
        - src/tax/calculate.test.ts
        - src/tax/calculate.ts
        - src/tax/index.ts
    principle: List every name that the function is exported under, search for each, and repeat until no new name turns up.
    lesson: exploring-code#wrappers
  - id: budget
    title: The trace fits in 1,500 tokens
    kind: builtins-budget
    principle: Let each result choose the next search. Reading everything fills the context with files that do not matter.
    lesson: exploring-code#incremental
hints:
  - Search for the bare name, without the bracket, and look at every line that has `export` in it.
  - '`src/tax/index.ts` gives the function a second name. Search for that one, and watch for a line that wraps or renames it again.'
  - There are four names in all, `calculateTax`, `computeVat`, `levyFor` and `getDuty`, and five files that call them for real work.
solution:
  builtins.calls:
    - { tool: Grep, input: { pattern: calculateTax, output_mode: content } }
    - { tool: Grep, input: { pattern: computeVat, output_mode: content } }
    - { tool: Grep, input: { pattern: levyFor, output_mode: content } }
    - { tool: Grep, input: { pattern: getDuty, output_mode: content } }
  builtins.marked:
    - src/api/v1/basket.ts
    - src/billing/invoice.ts
    - src/checkout/place-order.ts
    - src/jobs/export-ledger.ts
    - src/refunds/refund.ts
explanation:
  question: Why did the first search miss most of the callers, and how did you know when your own trace was complete?
  rubric:
    - Says that re-exports and wrappers give the function other names, which a text search does not follow.
    - Describes finding the exported names first and then searching for each.
    - Says that the trace ends when a search turns up no new name.
  modelAnswer: >-
    Grep matches text, so it found only the callers that use the original name. I looked at where the
    function is exported, found an alias, and searched for that, which led to a wrapper and one more
    alias. The search for the last name showed only a caller and no new export, so nothing was left to follow.
debrief: |
  **On the exam.** When a function is used through wrapper modules, the expected method has two steps:
  identify all the exported names, then search for each across the codebase. Searching for the original name alone finds
  too little, and reading every file first costs too much. The same habit serves any unfamiliar
  code: Grep for a way in, then Read along the imports.

  **Today.** The method is the same, though the searches may run through Bash. Once the names are known,
  one pattern with `|` covers them all.
