options:
  leave: >-
    Leave its definition alone, and revise the instruction that mentions it.
  narrow: Give it a more specific name and description, and keep it as one tool.
  sample: Keep its name and scope, and document its input syntax with samples.
  separate: Replace it with several tools, each with its own inputs and result.

questions:
  - id: document-tool-1
    points: [2.1.7]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The reading subagent's prompt says "Use `process_document` on files from the store." The dossier builder, which consumes the results, failed on a fifth of last week's runs. These calls are typical:

      ```text
      process_document("D-311", "who was paid")
        a table of payments
      process_document("D-340", "what was paid")
        three paragraphs of prose
      process_document("D-352", "is it true")
        {"supported": false, "claim": null}
      ```

      All three files are in the store, and reporters need all three kinds of answer. What should you do with `process_document`?
    key: [separate]
    why:
      leave: >-
        The instruction sent it files from the store, as intended. The unpredictability is in the tool's own
        interface.
      narrow: >-
        No narrow name is true of a tool that does three things. Renaming suits one job that is described
        too broadly.
      sample: >-
        Samples might improve the wording of the second argument, but nothing could require a claim, and the
        result's shape would still vary. They suit one job with an awkward input.
      separate: >-
        Extraction, summary and checking are three contracts. Separate tools let the checker require a claim
        and let callers know what shape will come back.
    pivot: It performs three jobs with different inputs and outputs.
    today: >-
      Anthropic's documentation also advises grouping related operations behind an `action` parameter. That
      suits operations with one contract, and these have several.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool

  - id: document-tool-2
    points: [2.1.6]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The reading subagent's prompt says "Use `process_document` on scanned pages." The tool is described as "Processes a document", and sits beside `total_columns` and `summarise_minutes`. These calls are typical, and they recur when the prompt is left out:

      ```text
      process_document("scan-311.tif", "1-2")
        the text of two pages
      process_document("budget.xlsx", "1")
        error: not an image
      process_document("minutes.docx", "1-9")
        error: not an image
      ```

      Its handler is a wrapper round an OCR library. What should you do with `process_document`?
    key: [narrow]
    why:
      leave: >-
        The instruction is accurate, and the wrong calls recur without it. The misleading words are in the
        definition.
      narrow: >-
        The generic name and line overlap with every sibling. `ocr_scanned_page`, described as such, stops
        attracting their work.
      sample: >-
        The page ranges are all valid. The trouble is which files reach the tool, and keeping the name keeps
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
      The reading subagent's prompt says "Use `process_document` to get the text of stored files." The tool is described as "Returns the text of a stored file", and sits beside `total_columns` and `load_web_article`. Two calls in five fail, and these are typical:

      ```text
      process_document("D-311", "the first three")
        error: cannot parse
      process_document("D-340", "p. 4 onwards")
        error: cannot parse
      process_document("D-352", "1-3,7")
        the text of four pages
      ```

      All three files are in the store. What should you do with `process_document`?
    key: [sample]
    why:
      leave: >-
        The missing information is about this tool's input, so it belongs in this tool's definition, where
        every agent that holds it will see it.
      narrow: >-
        The name is vague, but every call shown is for the right job. Renaming cures overlap with a sibling,
        and would leave these failures.
      sample: >-
        The model has never been shown the range syntax. Stating it, with a couple of valid values, deals
        with the failures directly.
      separate: >-
        It has one purpose and one result shape. More tools would each need the same unexplained page
        syntax.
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
      The reading subagent's prompt says "Whenever you are asked to read something, start with `process_document`." The tool is described as "Returns the text of a stored file, by id and page range such as 1-3,7. For web pages, use load_web_article." These calls are typical:

      ```text
      "Read D-311, first two pages"
        process_document("D-311", "1-2") -> ok
      "Read https://harbour.example/news/88"
        process_document("https://…", "1") -> error
      "Summarise https://harbour.example/news/91"
        load_web_article("https://…") -> ok
      ```

      What should you do with `process_document`?
    key: [leave]
    why:
      leave: >-
        The opening sentence captures any request with "read" in it. Rewording it by kind of source lets the
        sound definition do its work.
      narrow: >-
        The name is vague, but the description draws the boundary, and a link goes to the right tool unless
        the request says "read".
      sample: >-
        The syntax is already documented, and the fault is in selection. Samples help with malformed
        arguments.
      separate: >-
        It does one job with one result shape. Splitting is for mixed contracts.
    pivot: >-
      Links go astray only when the request uses the word that the prompt claims.
    lesson: system-prompt-routing#keywords
    lab: keyword-rule
