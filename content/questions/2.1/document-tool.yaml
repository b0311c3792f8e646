options:
  leave: >-
    Leave its definition alone, and revise the instructions that mention it.
  narrow: Give it a narrower name and description, and keep it as one tool.
  sample: Keep its name and scope, and document its input syntax with samples.
  separate: >-
    Replace it with three tools, each with its own inputs and result shape.

questions:
  - id: document-tool-1
    points: [2.1.7]
    frame: exam
    difficulty: 1
    scenario: newsroom-desk
    stem: |-
      The reading subagent has `process_document(doc_id, task)`. Depending on the wording of `task`, it returns a table of payments, a prose summary, or a verdict on whether the document supports a claim. The dossier builder fails whenever it gets a summary where it expected a table, and verdicts are often requested with no claim supplied.

      What should you do with `process_document`?
    key: [separate]
    why:
      leave: >-
        Nothing here points to an instruction. The unpredictability is in the tool's own interface.
      narrow: >-
        No narrow name is true of a tool that does three things. Renaming suits one job that is described
        too broadly.
      sample: >-
        Samples might improve the wording of `task`, but the claim would stay optional and the result shape
        unknown. They suit one job with an awkward input.
      separate: >-
        Extraction, summary and checking are three contracts. Separate tools let the checker require a claim
        and let callers know what shape will come back.
    pivot: It performs three jobs with different inputs and outputs.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool

  - id: document-tool-2
    points: [2.1.6]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The reading subagent has `process_document(doc_id)`, described as "Processes a document." All that it does is turn a scanned image into text. The subagent also sends it spreadsheets to total and minutes to summarise, although `total_columns` and `summarise_minutes` are in its list. The system prompt names no tools.

      What should you do with `process_document`?
    key: [narrow]
    why:
      leave: >-
        No instruction mentions it. The misleading words are in the definition.
      narrow: >-
        The generic name and line overlap with every sibling. `ocr_scanned_page`, described as such, stops
        attracting their work.
      sample: >-
        The input is a plain id, and the trouble is which requests reach the tool. Keeping the name keeps
        the overlap.
      separate: >-
        There is only one job inside it, so there is nothing to divide. Split a tool that really does
        several things.
    pivot: It performs one narrow job under a name that claims all of them.
    lesson: descriptions-decide#rename
    lab: look-alike-tools

  - id: document-tool-3
    points: [2.1.2]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The reading subagent has `read_document_pages(doc_id, pages)`, described as "Returns the text of chosen pages." It is picked at the right times and always returns plain text. Two calls in five fail because `pages` arrives as "the first three" or "p. 4 onwards", while the service accepts only forms such as `1-3,7`.

      What should you do with `read_document_pages`?
    key: [sample]
    why:
      leave: >-
        The missing information is about this tool's input, so it belongs in this tool's definition, where
        every agent that holds it will see it.
      narrow: >-
        The name already says what it does, and selection is right. Renaming cures overlap with a sibling.
      sample: >-
        The model has never been shown the range syntax. Stating it, with a couple of valid values, deals
        with the failures directly.
      separate: >-
        It has one purpose and one result shape. More tools would each need the same unexplained page syntax.
    pivot: >-
      It is chosen correctly and does one job, but its input syntax is unstated.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
    lab: enums-and-examples

  - id: document-tool-4
    points: [2.1.8]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The reading subagent has `read_document_pages(doc_id, pages)`, fully described with its syntax and limits. A second subagent with the identical tool list uses it correctly. This one calls it even for web links, which `load_web_article` should get. Its prompt opens: "Whenever you are asked to read something, start with read_document_pages."

      What should you do with `read_document_pages`?
    key: [leave]
    why:
      leave: >-
        The opening sentence captures any request with "read" in it. Rewording it by kind of source lets the
        sound definition do its work.
      narrow: >-
        The same name and description cause no confusion elsewhere. They are not what differs between the
        two agents.
      sample: >-
        The syntax is already documented, and the fault is in selection. Samples help with malformed
        arguments.
      separate: >-
        It does one job, and does it properly for the other subagent. Splitting is for mixed contracts.
    pivot: >-
      An identical tool list works elsewhere; this agent's prompt claims the word "read".
    lesson: system-prompt-routing#checklist
    lab: keyword-rule
