version: 1
id: split-a-tool
title: One tool, three jobs
summary: A contracts tool hides three jobs behind a free-text mode. Give each job a tool and a contract of its own.
task: '2.1'
points: ['2.1.5', '2.1.7']
core: true
minutes: 9
lesson: split-or-merge#split
brief: |
  A buyer asked the procurement assistant for contract C-2210 in German and sent the result to a supplier. It was a
  summary, in English. The model had guessed `mode: "german"`, and the handler falls back to summarising. Other requests
  never reach `process_contract` at all. It does three jobs:

  | Job | Needs `contract_id` and | Returns |
  |---|---|---|
  | Summarise a contract | `max_words`, optional | Its main points |
  | Translate a contract | `language`, required | The whole text, translated |
  | Compare two contracts | `other_contract_id`, required | The clauses that differ |

  Replace it with one well-described tool for each job, taking only that job's parameters. Name the tools as you like,
  but keep the parameters' names, which the handlers read. Leave `search_contracts` in place. Some unseen requests are
  graded too, with the original system prompt.
starter:
  system: You help a procurement team with its supplier contracts.
  tools:
    - name: process_contract
      description: Processes or converts a contract, according to the mode, and returns the result.
      input_schema:
        type: object
        properties:
          contract_id: { type: string, description: 'The contract id, such as C-1000.' }
          mode: { type: string, description: What to do. }
          max_words: { type: integer }
          language: { type: string }
          other_contract_id: { type: string }
        required: [contract_id]
    - name: search_contracts
      description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
      input_schema:
        type: object
        properties:
          query: { type: string, description: A supplier or a subject. }
        required: [query]
  prompts:
    - { text: Translate contract C-2210 into German., expected: [the translation tool] }
    - { text: 'I need a short summary of contract C-1874, 100 words at most.', expected: [the summary tool] }
    - { text: Compare contract C-3001 with C-3002., expected: [the comparison tool] }
    - { text: 'Which clauses differ between contracts C-4410 and C-4987?', expected: [the comparison tool] }
    - { text: Give me a short summary of C-5120., expected: [the summary tool] }
    - { text: Search for our contracts with catering suppliers., expected: [search_contracts] }
editable: [tools, system]
roles:
  the summary tool: { replaces: [process_contract], takes: max_words }
  the translation tool: { replaces: [process_contract], takes: language }
  the comparison tool: { replaces: [process_contract], takes: other_contract_id }
diagnosis:
  causes:
    - id: three-contracts
      text: Three unlike jobs share one definition.
      correct: true
      why: No one description or schema can be exact about all three, so the model has to guess what to send and what it will get.
    - id: no-enum
      text: The legal values of `mode` are not listed in an enum.
      why: An enum would fix the spelling of the mode. A flat list of parameters still could not require `language` for one job alone.
    - id: overlap
      text: The two tools' descriptions overlap with each other.
      why: Searching and processing are easy to tell apart. The doubt is inside one tool.
    - id: no-force
      text: The request does not force the model to call a tool.
      why: A forced call would still have to invent a mode. The German request did make a call.
  culprits:
    - id: mode
      text: '`mode: { type: string, description: "What to do." }`'
      correct: true
      why: The real choice of job is made here, in a free-text field with no guidance.
    - id: id
      text: '`contract_id: { type: string }`, which is required'
      why: Every job needs it, and the model fills it in correctly.
    - id: search
      text: “Searches all contracts by supplier or subject, and lists the ones that match with their ids.”
      why: That is one job, with its input and its output. It is what the others should look like.
checks:
  - id: split
    title: Each job has a tool of its own
    weight: 4
    kind: roles-filled
    params: { roles: [the summary tool, the translation tool, the comparison tool, search_contracts] }
    principle: Jobs that take different inputs and return different things want different tools.
    lesson: split-or-merge#split
  - id: contracts
    title: Each schema requires what its job needs, and no mode
    weight: 2
    kind: schema-inputs
    params:
      contracts:
        - role: the summary tool
          accepts: [{ contract_id: C-1874, max_words: 100 }, { contract_id: C-1874 }]
          refuses: [{ max_words: 100 }]
        - role: the translation tool
          accepts: [{ contract_id: C-2210, language: German }]
          refuses: [{ contract_id: C-2210 }]
        - role: the comparison tool
          accepts: [{ contract_id: C-3001, other_contract_id: C-3002 }]
          refuses: [{ contract_id: C-3001 }]
    principle: Once a tool has one job, its schema can insist on exactly the inputs of that job.
    lesson: split-or-merge#modes
  - id: described
    title: Each new tool says what it does
    kind: rewritten
    params: { roles: [the summary tool, the translation tool, the comparison tool], minWords: 5 }
    principle: Splitting moves the decision to the choice of tool, so each needs a description to be chosen by.
    lesson: descriptions-decide#anatomy
  - id: visible
    title: The requests on show reach the right tool
    kind: visible-routing
    principle: A tool named and described for one job is recognised by the requests for that job.
    lesson: split-or-merge#split
  - id: unseen
    title: So do requests that you have not seen
    weight: 2
    kind: unseen-routing
    params:
      starterSystem: true
      groups:
        - about: for a summary
          expected: [the summary tool]
          prompts:
            - What are the main points of contract C-7781?
            - I need a brief overview of C-6034.
            - Sum up contract C-9120 in 50 words.
            - Summarize C-2457 for the board.
        - about: for a translation
          expected: [the translation tool]
          prompts:
            - I need contract C-8812 in French.
            - Can you translate C-1409 into Polish?
            - Produce a Spanish translation of C-3376.
            - Put contract C-5590 into Italian.
        - about: for a comparison
          expected: [the comparison tool]
          prompts:
            - How does C-2001 differ from C-2002?
            - Which clauses changed between C-6100 and C-6240?
            - Run a comparison of C-7345 against C-7346.
            - Compare C-1150 to C-4150 clause by clause.
        - about: to find contracts
          expected: [search_contracts]
          prompts:
            - Find all contracts about office cleaning.
            - List the contracts that we have with the supplier Northgate.
    principle: Describe the job and its result, and requests in other words will find it too.
    lesson: descriptions-decide#anatomy
  - id: own-words
    title: No pasted requests or keyword lists
    kind: own-words
    principle: A description has to serve requests that nobody has typed yet. Copied tests and piles of keywords fit only the ones that you have seen.
    lesson: descriptions-decide#anatomy
hints:
  - Read the table in the brief as three tool definitions. What would each be called, and what would it require?
  - Turn `process_contract` into the first of them by removing parameters, then choose “Add a tool” twice. In the JSON view you can copy it instead.
  - One is `translate_contract`, which requires `contract_id` and `language`. None of the three has a `mode`.
solution:
  tools:
    - name: summarise_contract
      description: Summarises one contract. Use it when someone wants an overview or the gist. Returns its main points in plain English.
      input_schema:
        type: object
        properties:
          contract_id: &id { type: string, description: 'The contract id, such as C-1000.' }
          max_words: { type: integer, description: The most words that the summary may have. }
        required: [contract_id]
    - name: translate_contract
      description: Translates one contract into another language. Returns the whole text, translated clause by clause.
      input_schema:
        type: object
        properties:
          contract_id: *id
          language: { type: string, description: 'The language to translate into, such as French.' }
        required: [contract_id, language]
    - name: compare_contracts
      description: Compares two contracts. Use it to learn what changed between them. Returns the clauses that differ, side by side.
      input_schema:
        type: object
        properties:
          contract_id: *id
          other_contract_id: { type: string, description: The id of the contract to compare it with. }
        required: [contract_id, other_contract_id]
    - name: search_contracts
      description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
      input_schema:
        type: object
        properties:
          query: { type: string, description: A supplier or a subject. }
        required: [query]
explanation:
  question: Why split this tool, when an enum on `mode` would have been less work?
  rubric:
    - Says that the three jobs need different inputs and return different things.
    - Says that an enum fixes only the mode's spelling, and cannot require the right parameters for each job.
    - Says that the decision moves to the choice of tool, where each option has a name and a description.
  modelAnswer: >-
    The jobs share only an id: each needs its own second input and returns a different kind of result. An enum would stop
    the model inventing a mode, but every other field would stay optional and the description could still not say what
    comes back. With three tools the model picks among three named, described options, and each schema requires what its
    job needs.
debrief: |
  **On the exam**, the sign is one generic tool that returns the wrong *kind* of output. The guide splits it into
  purpose-specific tools, each with a defined input and output. Neither a longer description nor a mode parameter gives
  it one contract.

  **Today** Anthropic also recommends the reverse for closely related operations: one tool, with an `action` to choose
  among them. Both hold. Split jobs whose contracts differ, and group operations that act on one resource and return one
  shape.
