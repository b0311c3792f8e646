options:
  cache: >-
    Cache the results of the listing calls so that each one returns faster.
  cap: >-
    Limit each subagent to five listing calls before it has to start reading.
  describe: >-
    Expand the description of `list_folder` with sample calls and edge cases.
  tree: >-
    Publish the store's folder tree, with a line on each folder, as a resource.

questions:
  - id: wiki-probing
    points: [2.4.9, 2.4.4]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The document store holds 80,000 files in 200 folders, and its server offers `list_folder(path)`. Reading subagents are slow to get started, and sometimes overlook a relevant folder altogether. You profile the start of 100 runs:

      | Measure | Value |
      | --- | --- |
      | `list_folder` calls per run | 21 |
      | of which, rejected | 0 |
      | time in the store, each | 40 ms |
      | model turn around each | 5 s |
      | folders listed, then used | 2 of 21 |

      Folders have names such as `2019-box-14`. What should you change?
    key: [tree]
    why:
      cache: >-
        The store answers in 40 ms, and the same 21 model turns would remain. A cache helps when the calls
        are needed and slow.
      cap: The subagent would know less, and overlook more.
      describe: >-
        The subagents use the tool correctly. Knowing it better does not tell them what the folders hold.
      tree: >-
        One compact catalogue shows everything that exists, so the subagent can go straight to the right
        folders.
    pivot: >-
      The calls work and are fast, but most are made only to learn what exists.
    today: >-
      Publishing a resource puts nothing in the context. It helps once the application attaches it, a user
      mentions it or the agent reads it, so point to it from a tool's description.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources]
    lab: catalogue-resource

  - id: wiki-probing-2
    points: [2.4.7, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The document store holds 80,000 files in 200 folders, and its server offers `list_folder(path)`. Reading subagents are slow to get started, although the coordinator tells each which folder to read. You profile the start of 100 runs:

      | Measure | Value |
      | --- | --- |
      | `list_folder` calls per run | 7 |
      | of which, rejected | 6 |
      | time in the store, each | 40 ms |
      | model turn around each | 5 s |
      | folders listed, then used | 1 of 1 |

      The rejected calls try `/Council/2019`, `Council/2019/` and so on, before reaching `council:2019`. What should you change?
    key: [describe]
    why:
      cache: The store takes 40 ms. The time goes on model turns spent guessing.
      cap: >-
        It takes seven calls to find the syntax, so most runs would never list their folder.
      describe: One sample path in the definition turns seven calls into one.
      tree: >-
        The subagent might copy a path from it, at the cost of reading 200 lines in each run to learn what
        one sentence could say.
    pivot: >-
      The subagent knows which folder it wants, and not how to write its path.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
    lab: enums-and-examples

  - id: wiki-probing-3
    points: [2.4.4]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The document store holds 80,000 files in 200 folders, and its server offers `list_folder(path)`. Reading subagents are slow to get started, although the coordinator tells each which folders to read. You profile the start of 100 runs:

      | Measure | Value |
      | --- | --- |
      | `list_folder` calls per run | 3 |
      | of which, rejected | 0 |
      | time in the store, each | 50 s |
      | model turn around each | 5 s |
      | folders listed, then used | 3 of 3 |

      The folders are closed archives, and the same twenty account for most runs. What should you change?
    key: [cache]
    why:
      cache: >-
        Nothing is wrong with the agent's behaviour. The listings are slow, repeated and unchanging, which
        is what a cache is for.
      cap: Three calls is already under the limit.
      describe: No call is rejected or wasted, so the tool is understood.
      tree: >-
        A catalogue saves exploratory calls, and there are none. The subagent would still need the files in
        its three folders.
    pivot: Every call is needed and correct, and the time is spent in the store.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources]
