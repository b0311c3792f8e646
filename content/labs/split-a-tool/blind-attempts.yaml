# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: three verbs'
  edits:
    tools:
    - name: summarise_contract
      description: Summarises one contract. Returns the key points.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: Contract id.
          max_words:
            type: integer
            description: Word limit.
        required:
        - contract_id
    - name: translate_contract
      description: Translates one contract. Returns the full text in that language.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: Contract id.
          language:
            type: string
            description: Target language.
        required:
        - contract_id
        - language
    - name: compare_contracts
      description: Compares two contracts. Returns the differing clauses.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: Contract id.
          other_contract_id:
            type: string
            description: Second contract's id.
        required:
        - contract_id
        - other_contract_id
    - name: search_contracts
      description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: A supplier or a subject.
        required:
        - query
- name: 'thorough, docs style: cross-referenced descriptions'
  edits:
    tools:
    - name: get_contract_summary
      description: Produces a concise English summary of a single supplier contract. Use this tool when the user wants an
        overview, the key terms or a brief account of what an agreement covers. It returns the principal points only, optionally
        within a word limit. It does not translate; for a version in another language, use get_contract_translation.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: The identifier of the contract, e.g. C-1000.
          max_words:
            type: integer
            description: The maximum length of the summary in words. Omit it unless the user gives a limit.
        required:
        - contract_id
    - name: get_contract_translation
      description: Translates a single supplier contract into the requested language. Use this tool when the user asks for
        a contract in another language, such as French or Japanese, for instance to share with a supplier. It returns the
        complete document with nothing left out. It does not shorten the text; for an overview, use get_contract_summary.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: The identifier of the contract, e.g. C-1000.
          language:
            type: string
            description: The English name of the language to translate into, e.g. Spanish.
        required:
        - contract_id
        - language
    - name: get_contract_comparison
      description: Compares two supplier contracts clause by clause. Use this tool when the user asks how two agreements differ
        or what changed from one version to another. It returns only the clauses whose wording is different. Both ids are
        needed; if one is unknown, find it with search_contracts first.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: The identifier of the contract, e.g. C-1000.
          other_contract_id:
            type: string
            description: The identifier of the contract to compare against, e.g. C-1001.
        required:
        - contract_id
        - other_contract_id
    - name: search_contracts
      description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: A supplier or a subject.
        required:
        - query
- name: 'chatty: everyday words'
  edits:
    tools:
    - name: give_me_the_gist
      description: No time to read the whole contract? This boils it down to a short summary of the bits that matter. Tell
        it how many words if they're fussy about length.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: Which contract, like C-1000.
          max_words:
            type: integer
            description: How long it can be, in words. Fine to leave out.
        required:
        - contract_id
    - name: put_in_another_language
      description: When somebody needs a contract in French, Polish or whatever else, this is the one. It translates the lot,
        start to finish, and doesn't skip anything.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: Which contract, like C-1000.
          language:
            type: string
            description: What language they want it in.
        required:
        - contract_id
        - language
    - name: spot_the_difference
      description: Got two contracts and want to know what's changed? This puts them side by side, compares them and shows
        you the clauses that don't match.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: Which contract, like C-1000.
          other_contract_id:
            type: string
            description: The one to hold it up against.
        required:
        - contract_id
        - other_contract_id
    - name: search_contracts
      description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: A supplier or a subject.
        required:
        - query
- name: 'structured: namespaced, labelled'
  edits:
    tools:
    - name: contract_summarize
      description: |-
        Purpose: summarize one contract.
        Use when: an overview or key points are wanted.
        Not for: other languages (contract_translate); differences (contract_diff).
        Returns: short summary.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: 'Required. Format: C-1000.'
          max_words:
            type: integer
            description: Optional. Upper limit on words.
        required:
        - contract_id
    - name: contract_translate
      description: |-
        Purpose: translate one contract.
        Use when: the contract is wanted in a named language.
        Not for: overviews (contract_summarize); differences (contract_diff).
        Returns: full translated text.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: 'Required. Format: C-1000.'
          language:
            type: string
            description: Required. Target language, e.g. Italian.
        required:
        - contract_id
        - language
    - name: contract_diff
      description: |-
        Purpose: compare two contracts.
        Use when: differences or changes between two ids are wanted.
        Not for: a single contract (contract_summarize); finding ids (search_contracts).
        Returns: list of differing clauses.
      input_schema:
        type: object
        properties:
          contract_id:
            type: string
            description: 'Required. Format: C-1000.'
          other_contract_id:
            type: string
            description: 'Required. Second contract. Format: C-1000.'
        required:
        - contract_id
        - other_contract_id
    - name: search_contracts
      description: Searches all contracts by supplier or subject, and lists the ones that match with their ids.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: A supplier or a subject.
        required:
        - query
