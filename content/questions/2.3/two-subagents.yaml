options:
  narrow-reader: Replace the reader's fetcher with one for stored documents.
  pool: Give both subagents one shared list of all the tools.
  quote-check: Give the writer a tool that checks one quotation.
  strip-reader: Remove the publishing tools from the reader.
  strip-writer: Remove the search tools from the writer.

questions:
  - id: two-subagents-1
    points: [2.3.2, 2.3.6, 2.3.5]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: >-
      Traces show two faults. The dossier writer, which is handed all that it needs, runs searches of its
      own and cites what they turn up. The document reader, which should open only files in the newsroom's
      store, uses its general fetcher to visit addresses that it finds in leaked emails. Which changes
      address these faults? Select two.
    key: [narrow-reader, strip-writer]
    why:
      narrow-reader: >-
        It has to open documents, so the tool stays, in a form that refuses anything else.
      pool: Each subagent would gain more tools to misuse.
      quote-check: >-
        The writer is not waiting on any check. A helper is for frequent, simple requests.
      strip-reader: Nothing shows the reader publishing.
      strip-writer: >-
        Searching is outside its role, and it cannot drift into what it cannot do.
    pivot: >-
      The writer has tools that it does not need, and the reader has one that reaches too far.
    lesson: scoped-tools#constrain
    lab: constrain-fetcher

  - id: two-subagents-2
    points: [2.3.7, 2.3.2, 2.3.5]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: >-
      Traces show two faults. The dossier writer, which has no way to look anything up, goes back to the
      coordinator thirty times a run to ask whether a sentence really appears in a given source. The
      document reader, which opens only what it should, has twice posted its raw notes to the reporters'
      site. Which changes address these faults? Select two.
    key: [quote-check, strip-reader]
    why:
      narrow-reader: Its fetching is not at fault, and it could still post.
      pool: >-
        The writer would get its lookup along with everything else, and the reader would keep publishing.
      quote-check: >-
        The request is frequent and simple, so a narrow tool saves the round trips without making the writer
        a researcher.
      strip-reader: >-
        Publishing is no part of reading, and removal is surer than an instruction.
      strip-writer: It has none to remove.
    pivot: >-
      The writer lacks a tool for a frequent check, and the reader has tools outside its role.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool
