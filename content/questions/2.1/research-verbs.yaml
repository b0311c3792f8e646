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
      Three subagents share `review_file(target, question)`, and the code that reads its results keeps breaking. You have decided to split it. A sample of its log:

      | Caller | File | Pages | Came back as |
      | --- | --- | --- | --- |
      | legal | contract | 210 | list of clauses |
      | legal | email | 2 | yes, with a quotation |
      | finance | accounts | 64 | paragraph of prose |
      | finance | contract | 9 | yes, with a quotation |
      | writer | contract | 12 | paragraph of prose |
      | writer | email | 31 | list of clauses |

      The longest files take about four seconds more than the shortest. Which division gives each new tool a clear contract?
    key: [by-result]
    why:
      by-caller: >-
        Each caller gets more than one kind of result, so each copy would be as unpredictable as the
        original.
      by-result: >-
        The contracts differ by operation, so that is where to cut. Each tool then has one result shape that
        callers can rely on.
      by-size: >-
        Size makes no difference to the inputs or results here, and the model would have to know it before
        choosing.
      by-source: >-
        A contract alone comes back in three shapes. Divide by source when the sources need different inputs
        and give different fields.
    pivot: What varies is the operation and the shape of its result.
    today: >-
      Anthropic's documentation also advises grouping related operations behind an `action` parameter. That
      suits operations with one contract, and these have several.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool

  - id: research-verbs-2
    points: [2.1.7, 2.1.5]
    frame: exam
    difficulty: 3
    scenario: deal-diligence
    stem: |-
      Three subagents share `review_file(target, question)`, and a third of its calls are rejected for a missing detail. You have decided to split it. A sample of its log:

      | Caller | File | Needed | Extracted |
      | --- | --- | --- | --- |
      | legal | contract, 210 pages | party | terms |
      | legal | email, 2 pages | dates | messages |
      | finance | accounts, 64 pages | year | line items |
      | finance | contract, 9 pages | party | terms |
      | writer | accounts, 5 pages | year | line items |
      | writer | email, 31 pages | dates | messages |

      The longest files take about four seconds more than the shortest. Which division gives each new tool a clear contract?
    key: [by-source]
    why:
      by-caller: >-
        Who calls does not determine the inputs. Each of the three reads two kinds of document.
      by-result: >-
        The tool does not summarise or check claims, and an extractor would still have three sets of inputs.
        This suits a tool that mixes operations.
      by-size: >-
        Every one of these would still serve all three kinds of document, with the same missing details.
      by-source: >-
        Here the required inputs and the results follow the kind of document. A tool for each can require
        the party, the year or the dates.
    pivot: >-
      There is one operation, but each kind of document has its own inputs and outputs.
    today: >-
      Anthropic's documentation also advises grouping related operations behind an `action` parameter. That
      suits operations with one contract, and these have several.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool
