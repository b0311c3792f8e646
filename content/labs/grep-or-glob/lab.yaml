version: 1
id: grep-or-glob
title: Grep or Glob, within a budget
summary: Three questions about a repository, three searches, and 300 tokens of context.
task: '2.5'
points: [2.5.1, 2.5.2, 2.5.5, 2.5.6]
core: true
minutes: 8
lesson: grep-and-glob#grep
simulator: builtins
brief: |
  An agent was asked three things about the storefront repository. It made the calls below, went over
  its budget, and answered none of them.

  1. Customers see "Card declined by issuer". **Which source file raises that error?**
  2. Component tests are the files whose names end in `.test.tsx`. **List all of them**, and nothing else.
  3. `reserveStock` is about to change. **Which files call it?** It is fine if the file that defines it
     shows up too.

  Replace the calls with three of your own, one search for each question. Each must find its files from
  what the question gives, and return no others. Together they may use **300 tokens** of context.

  Try as many calls as you like along the way. Only those left in the list are graded.
starter:
  builtins:
    budget: 300
    calls:
      - { tool: Glob, input: { pattern: '**/*Declined*' } }
      - { tool: Grep, input: { pattern: test, output_mode: content } }
      - { tool: Glob, input: { pattern: '**/*reserveStock*' } }
editable: [builtins.calls]
diagnosis:
  causes:
    - id: swapped
      text: It searched paths for contents, and contents for a path.
      correct: true
      why: An error message and a function call are text inside files. A naming convention is part of the path.
    - id: ignored
      text: The files it needed are listed in `.gitignore`, so both tools skipped them.
      why: They are all tracked source files. Only `dist/`, `node_modules/`, `.env` and logs are ignored.
    - id: read-first
      text: It should have read the source files before searching them.
      why: Searching needs no earlier Read, and reading everything is what the budget rules out.
    - id: case
      text: Its patterns have the wrong capital letters, and matching is case-sensitive.
      why: No spelling would help. No file is named after the function, and the file that raises the error is not named after it either.
  culprits:
    - id: glob-function
      text: Glob with `**/*reserveStock*`
      correct: true
      why: This asks for files named after the function. Its callers mention it inside, where Glob never looks.
    - id: double-star
      text: The `**/` at the start of both Glob patterns
      why: That part is right. It lets a pattern match at any depth.
    - id: content-mode
      text: '`output_mode: "content"` on the Grep'
      why: It makes the wrong search costly. In any mode, that Grep would return files that are not component tests.
checks:
  - id: error
    title: One search finds the file that raises the error
    kind: builtins-finds
    params: { tool: Grep, files: [src/payments/gateway.ts] }
    principle: An error message is text inside a file, so search the contents for it.
    lesson: grep-and-glob#grep
  - id: tests
    title: One search lists exactly the component tests
    kind: builtins-finds
    params:
      tool: Glob
      files:
        - src/cart/CartSummary.test.tsx
        - src/cart/GiftNote.test.tsx
        - src/checkout/AddressForm.test.tsx
        - src/checkout/DeclinedBanner.test.tsx
    principle: A naming convention is a fact about paths. A search of contents misses a test file that is still empty.
    lesson: grep-and-glob#glob
  - id: callers
    title: One search finds every caller
    kind: builtins-finds
    params:
      tool: Grep
      files: [src/admin/manual-order.ts, src/checkout/place-order.ts, src/jobs/renew-subscriptions.ts]
      maxOthers: 1
    principle: Callers mention the function's name, whatever their own files are called.
    lesson: grep-and-glob#grep
  - id: budget
    title: Three calls and 300 tokens
    kind: builtins-budget
    params: { maxCalls: 3 }
    principle: Every result stays in the context. Ask for paths first, and for lines only when you need them.
    lesson: exploring-code#incremental
hints:
  - For each question, ask whether the thing you know is in a file's name or in its text.
  - Grep searches text and returns paths by default, which is cheap. Glob matches paths, and needs `**/` to go below the top directory.
  - Grep for `Card declined by issuer`, Glob for `**/*.test.tsx`, and Grep for `reserveStock`.
solution:
  builtins.calls:
    - { tool: Grep, input: { pattern: Card declined by issuer } }
    - { tool: Glob, input: { pattern: '**/*.test.tsx' } }
    - { tool: Grep, input: { pattern: reserveStock } }
explanation:
  question: How did you choose between Grep and Glob for each question, and what kept the cost low?
  rubric:
    - Says that Grep searches contents, so it finds error messages and callers.
    - Says that Glob matches paths, so it finds files that follow a naming convention.
    - Says that a specific pattern, or returning only paths, keeps the result small.
  modelAnswer: >-
    The message and the function's name are text inside files, so I used Grep. The tests are defined by
    their file names, so I used Glob. Each pattern is specific, and I asked only for paths, so nothing
    entered the context that I did not need.
debrief: |
  **On the exam.** Decide from what you are given. A function name, an import or an error string means
  Grep. An extension or a naming pattern means Glob. Distrust an option that guesses at file names with Glob, or reads
  every file in a directory.

  **Today.** The meanings are unchanged, but on macOS, Linux and WSL Claude Code leaves both tools out
  by default and searches through Bash. They return when you name them in `tools` or `allowedTools`.
  One more difference shows here: Grep skipped the copy of the error in `dist/`, because it honours
  `.gitignore`. Glob does not.
