options:
  action: One tool with an `action` parameter that lists the operations
  generic: One tool that takes an HTTP method, a path and a request body
  separate: One tool for each operation, with a schema of its own
  workflow: One tool that performs the whole sequence and returns the outcome

questions:
  - id: tool-granularity-1
    points: [2.1.7]
    frame: today
    difficulty: 2
    scenario: game-studio
    stem: >-
      The task board's server has `watch_card`, `unwatch_card`, `pin_card`, `unpin_card`, `flag_card` and
      `unflag_card`. Each takes a card id, returns the card and is harmless. They are used independently,
      and the agent's roster is already long. How should they be offered?
    key: [action]
    why:
      action: >-
        The input, output and risk are the same, so an enum loses nothing and takes five tools off the list.
      generic: >-
        It shortens the list too, but the model has to know the API by heart, and can reach all of it.
      separate: >-
        That is the present design, which spends six definitions on one contract.
      workflow: >-
        There is no sequence. Each is used by itself. A workflow tool suits steps that always run together.
    pivot: The operations act on one resource and share a contract.
    lesson: split-or-merge#merge
    facts: [exam.split, api.tool.design]
    lab: merge-wrappers

  - id: tool-granularity-2
    points: [2.1.7]
    frame: today
    difficulty: 2
    scenario: game-studio
    stem: >-
      The crash server mirrors its REST API with `get_crash`, `get_build`, `get_symbols` and `symbolicate`.
      The agent only ever calls all four in that order, copying an id from each result into the next call,
      to get a readable stack trace. How should they be offered?
    key: [workflow]
    why:
      action: >-
        There would be one name, but still four calls and three ids to copy. An `action` suits independent
        operations with one contract.
      generic: It would still take four calls, now with no schema to guide them.
      separate: >-
        One tool for each endpoint suits a programmer. For the agent it means four turns with no decision in
        them.
      workflow: >-
        Code can do fixed plumbing without error. The model needs only to ask for the trace.
    pivot: The operations are always steps of one job.
    lesson: split-or-merge#merge
    facts: [api.tool.design]
    lab: merge-wrappers

  - id: tool-granularity-3
    points: [2.1.7]
    frame: today
    difficulty: 2
    scenario: game-studio
    stem: >-
      The asset server can search for assets, upload a file and permanently purge a collection. These take
      quite different arguments and are used independently. The studio wants searches to run unprompted and
      each purge to need approval, using permission rules that match tool names. How should they be offered?
    key: [separate]
    why:
      action: >-
        A rule on the tool's name would approve searching and purging alike, and most arguments would have
        to be optional.
      generic: >-
        Searching and purging would share one name, so no rule on names could separate them.
      separate: Each gets an exact schema and its own permission rule.
      workflow: >-
        They are not steps of one job. That design suits calls that always run in the same order.
    pivot: The operations differ in their inputs and their risk.
    lesson: split-or-merge#split
    facts: [exam.split, sdk.mcp-rules]
    lab: split-a-tool
