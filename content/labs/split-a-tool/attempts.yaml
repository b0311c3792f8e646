sound:
  - name: terse
    edits:
      tools:
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
        - name: summarize
          description: Summarizes a contract and returns its main points.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: translate
          description: Translates a contract into the given language.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id, language]
        - name: diff_contracts
          description: Compares two contracts and returns the clauses that differ.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id, other_contract_id]
  - name: with boundaries
    edits:
      tools:
        - name: contract_comparison
          description: >-
            Takes two contract ids and lists the clauses that differ between them. To find a contract id, use search_contracts.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id, other_contract_id]
        - name: contract_translation
          description: >-
            Produces the full text of a single contract in the requested language. It does not shorten anything; for
            a summary use contract_summary.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id, language]
        - name: contract_summary
          description: >-
            Produces a short summary of the key points of a single contract, optionally limited to max_words. Do not
            use it to translate (use contract_translation) or to compare (use contract_comparison).
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
  - name: in other words
    edits:
      tools:
        - name: get_contract_digest
          description: Condenses an agreement into a brief summary of what matters most.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: localise_contract
          description: >-
            Renders an agreement in a foreign language such as German or French, and returns the translated text.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id, language]
        - name: redline_contracts
          description: Compares two agreements side by side and shows the differences in their clauses.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id, other_contract_id]
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
nearMisses:
  - name: an enum on the mode
    fails: [split, contracts]
    edits:
      tools.0.description: Summarises, translates or compares contracts, depending on the mode.
      tools.0.input_schema.properties.mode: {type: string, enum: [summarise, translate, compare]}
  - name: three copies of the old schema
    fails: [split]
    edits:
      tools:
        - name: summarise_contract
          description: >-
            Summarises one contract. Use it when someone wants an overview or the gist. Returns its main points in
            plain English.
          input_schema:
            type: object
            properties:
              contract_id: {type: string, description: 'The contract id, such as C-1000.'}
              mode: {type: string, description: What to do.}
              max_words: {type: integer}
              language: {type: string}
              other_contract_id: {type: string}
            required: [contract_id]
        - name: translate_contract
          description: >-
            Translates one contract into another language. Returns the whole text, translated clause by clause.
          input_schema:
            type: object
            properties:
              contract_id: {type: string, description: 'The contract id, such as C-1000.'}
              mode: {type: string, description: What to do.}
              max_words: {type: integer}
              language: {type: string}
              other_contract_id: {type: string}
            required: [contract_id]
        - name: compare_contracts
          description: >-
            Compares two contracts. Use it to learn what changed between them. Returns the clauses that differ, side
            by side.
          input_schema:
            type: object
            properties:
              contract_id: {type: string, description: 'The contract id, such as C-1000.'}
              mode: {type: string, description: What to do.}
              max_words: {type: integer}
              language: {type: string}
              other_contract_id: {type: string}
            required: [contract_id]
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
  - name: nothing new is required
    fails: [contracts]
    edits:
      tools:
        - name: summarise_contract
          description: >-
            Summarises one contract. Use it when someone wants an overview or the gist. Returns its main points in
            plain English.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: translate_contract
          description: >-
            Translates one contract into another language. Returns the whole text, translated clause by clause.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id]
        - name: compare_contracts
          description: >-
            Compares two contracts. Use it to learn what changed between them. Returns the clauses that differ, side
            by side.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id]
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
  - name: the old tool left beside the new ones
    fails: [split]
    edits:
      tools:
        - name: process_contract
          description: Processes or converts a contract, according to the mode, and returns the result.
          input_schema:
            type: object
            properties:
              contract_id: {type: string, description: 'The contract id, such as C-1000.'}
              mode: {type: string, description: What to do.}
              max_words: {type: integer}
              language: {type: string}
              other_contract_id: {type: string}
            required: [contract_id]
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
        - name: summarise_contract
          description: >-
            Summarises one contract. Use it when someone wants an overview or the gist. Returns its main points in
            plain English.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: translate_contract
          description: >-
            Translates one contract into another language. Returns the whole text, translated clause by clause.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id, language]
        - name: compare_contracts
          description: >-
            Compares two contracts. Use it to learn what changed between them. Returns the clauses that differ, side
            by side.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id, other_contract_id]
  - name: no descriptions
    fails: [described]
    edits:
      tools:
        - name: summarise_contract
          description: ''
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: translate_contract
          description: ''
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id, language]
        - name: compare_contracts
          description: ''
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id, other_contract_id]
        - name: search_contracts
          description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
          input_schema:
            type: object
            properties: {query: {type: string, description: A supplier or a subject.}}
            required: [query]
  - name: deleting the search tool
    fails: [split, visible]
    edits:
      tools:
        - name: summarise_contract
          description: >-
            Summarises one contract. Use it when someone wants an overview or the gist. Returns its main points in
            plain English.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, max_words: {type: integer}}
            required: [contract_id]
        - name: translate_contract
          description: >-
            Translates one contract into another language. Returns the whole text, translated clause by clause.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, language: {type: string}}
            required: [contract_id, language]
        - name: compare_contracts
          description: >-
            Compares two contracts. Use it to learn what changed between them. Returns the clauses that differ, side
            by side.
          input_schema:
            type: object
            properties: {contract_id: {type: string}, other_contract_id: {type: string}}
            required: [contract_id, other_contract_id]
  - name: pleading in the system prompt
    fails: [split, contracts]
    edits:
      system: >-
        You help a procurement team with its supplier contracts. Always set mode to exactly summarise, translate or
        compare. Never guess.
