options:
  examples: Add worked examples of choosing between them to the prompt.
  merge: Combine the two into one search tool with a single description.
  rename: Give one a name and description that state its particular source.
  rule: Delete the standing instruction about which one to prefer.

questions:
  - id: two-lookups-1
    points: [2.1.6, 2.1.3]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The search subagent picks between these almost at random. The first queries the official register; the second queries press coverage, and returns different fields. Some runs need only one. The system prompt's sentence "favour primary sources" was added later and changed nothing.

      ```text
      company_search  "Finds company information."
      search_company  "Looks up company details."
      ```

      What is the most effective change?
    key: [rename]
    why:
      examples: >-
        Examples would cost tokens on every request, and cover only the cases shown, while the definitions
        stayed interchangeable.
      merge: >-
        Register entries and press stories are different contracts, and one tool would hide which kind of
        evidence came back. Merging suits tools that really do the same job.
      rename: >-
        Neither definition says what it searches. Turning one into `search_press_coverage`, described to
        match, removes the overlap in both places that the model reads.
      rule: >-
        The confusion was there before that sentence and did not move with it. Remove an instruction when
        the misrouting tracks it.
    pivot: >-
      The tools do different jobs under interchangeable names and descriptions.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]
    lab: look-alike-tools

  - id: two-lookups-2
    points: [2.1.3]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The search subagent picks between `company_search` and `search_company` almost at random, and often calls both. They were written for different deals, but query the same register with the same input and return the same fields. Removing the system prompt's sentence "favour primary sources" in a trial changed nothing.

      What is the most effective change?
    key: [merge]
    why:
      examples: There is no right choice for an example to demonstrate.
      merge: >-
        There is no real difference for a description to express. One tool removes both the choice and the
        duplicate call.
      rename: >-
        Both use the same source, so a more specific name would invent a distinction. Renaming works when
        the jobs differ and the words hide it.
      rule: >-
        The trial already showed that this has no effect. It would be the fix if the sentence were steering
        calls.
    pivot: The two tools do exactly the same job.
    lesson: split-or-merge#merge
    facts: [exam.split]
    lab: merge-wrappers

  - id: two-lookups-3
    points: [2.1.4, 2.1.8]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The search subagent has `search_company_register` and `search_press_coverage`, each fully described. They shared the work correctly until Tuesday's release, which added "favour the register for anything about directors" to the system prompt. Now "what have newspapers said about the directors?" goes to the register.

      What is the most effective change?
    key: [rule]
    why:
      examples: >-
        The examples would contradict the instruction above them. Remove the cause before adding a
        counterweight.
      merge: >-
        The two sources are distinct and were being used correctly. Merging would discard a boundary that
        works.
      rename: >-
        Both names already state their source. Renaming is for definitions that could be mistaken for each
        other.
      rule: >-
        The sentence binds the word "directors" to one tool whatever is being asked, and it outweighs the
        descriptions. They routed correctly without it.
    pivot: The misrouting began with a prompt sentence and follows its keyword.
    lesson: system-prompt-routing#keywords
    lab: keyword-rule
