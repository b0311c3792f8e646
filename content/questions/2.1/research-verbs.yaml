options:
  by-caller: >-
    One tool for the legal subagent, one for finance and one for the writer
  by-result: >-
    One tool for listing clauses, one for summarising and one for checking a claim
  by-size: One tool for short files, one for long files and one for whole folders
  by-source: One tool for contracts, one for accounts and one for correspondence

questions:
  - id: research-verbs-1
    points: [2.1.7]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      You are splitting `review_file(target, question)`. All data-room files are indexed alike, and any size is handled by the same call. Depending on the question, each caller needs a list of clauses, a paragraph of prose, or a yes or no with a quotation, and cannot predict which it will get.

      Which division gives each new tool a clear contract?
    key: [by-result]
    why:
      by-caller: >-
        Each caller asks all three kinds of question, so each copy would be as unpredictable as the original.
      by-result: >-
        The contracts differ by operation, so that is where to cut. Each tool then has one result shape that
        callers can rely on.
      by-size: >-
        Size makes no difference to the inputs or results here, and the model would have to know it before
        choosing.
      by-source: >-
        Each of these would still return any of three shapes. Divide by source when the sources need
        different inputs and give different fields.
    pivot: What varies is the operation and the shape of its result.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool

  - id: research-verbs-2
    points: [2.1.7, 2.1.5]
    frame: exam
    difficulty: 3
    scenario: deal-diligence
    stem: |-
      You are splitting `review_file(target, question)`, which only ever extracts fields, from files of any size. For an agreement it needs a counterparty and returns terms. For a financial statement it needs a year and returns line items. For an email thread it needs a date range and returns messages. Callers keep omitting the detail that their file needs.

      Which division gives each new tool a clear contract?
    key: [by-source]
    why:
      by-caller: >-
        Who calls does not determine the inputs. The writer, for one, would still need all three kinds of
        document.
      by-result: >-
        The tool does not summarise or check claims, and an extractor would still have three sets of inputs.
        This suits a tool that mixes operations.
      by-size: >-
        Every one of these would still serve all three kinds of document, with the same missing details.
      by-source: >-
        Here the required inputs and the results follow the kind of document. A tool for each can require
        the counterparty, the year or the date range.
    pivot: >-
      There is one operation, but each kind of document has its own inputs and outputs.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool
