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
    difficulty: 1
    scenario: newsroom-desk
    stem: >-
      The document store holds 80,000 files in 200 folders. Each reading subagent starts with about twenty
      `list_folder` calls to learn what is there. The calls are fast, but they use up turns and context, and
      the subagent still overlooks relevant folders. What should you change?
    key: [tree]
    why:
      cache: >-
        Speed is not the problem. The same twenty turns and results would remain.
      cap: The subagent would know less, and overlook more.
      describe: >-
        The subagents use the tool correctly. Knowing it better does not tell them what the folders hold.
      tree: >-
        One compact catalogue shows everything that exists, so the subagent can go straight to the right
        folders.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources]
    lab: catalogue-resource
