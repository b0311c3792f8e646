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
      The search subagent picks between these almost at random, and did so before its prompt gained the line "favour the register for anything about directors". You call both for the same firm:

      ```text
      company_search  "Finds company information."
        {number, status, directors, filed_accounts}
      search_company  "Looks up company details."
        [{headline, outlet, date, extract}, …]
      ```

      Most tasks need only one of the two, and the memo must say what kind of evidence each claim rests on. What is the most effective change?
    key: [rename]
    why:
      examples: >-
        Examples would cost tokens on every request while the definitions stayed interchangeable. They come
        into their own for borderline requests, once the definitions are sound (task 4.2).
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
    preset: question-two-lookups

  - id: two-lookups-2
    points: [2.1.3]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The search subagent picks between these almost at random, and did so before its prompt gained the line "favour the register for anything about directors". You call both for the same firm:

      ```text
      company_search  "Finds company information."
        {number, status, directors, filed_accounts}
      search_company  "Looks up company details."
        {number, status, directors, filed_accounts}
      ```

      The values match for all fifty firms that you try. The tools were written for different deals, and each call is billed. What is the most effective change?
    key: [merge]
    why:
      examples: >-
        There is no right choice for an example to demonstrate. Examples help when both tools are needed and
        some requests are borderline.
      merge: >-
        There is no real difference for a description to express, so one tool removes the choice and loses
        nothing. The guide puts descriptions before merging, and that order is for tools whose jobs differ.
      rename: >-
        Both use the same source, so a more specific name would invent a distinction. Renaming works when
        the jobs differ and the words hide it.
      rule: >-
        The confusion is older than that line. Deleting it would be the fix if the line were steering calls.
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
      The search subagent has `company_search`, described as the official register of officers and filings, and `search_company`, described as press coverage. Its prompt gained the line "favour the register for anything about directors" on Tuesday. You chart the share of press questions that reach the right tool:

      | Press questions about | Mon | Wed |
      | --- | --- | --- |
      | products or lawsuits | 96% | 97% |
      | the firm's board | 95% | 31% |

      A reviewer points out that the two names are almost the same. What is the most effective change?
    key: [rule]
    why:
      examples: >-
        The examples would contradict the instruction above them. Remove the cause before adding a
        counterweight.
      merge: >-
        The two sources are distinct and were being used correctly. Merging would discard a boundary that
        works.
      rename: >-
        The names are poor, but they were the same on Monday, when the descriptions carried 95% of these
        questions.
      rule: >-
        The line binds one subject to one tool whatever is being asked, and it outweighs the descriptions.
        They routed correctly without it.
    pivot: The misrouting began with a prompt sentence and follows its keyword.
    lesson: system-prompt-routing#keywords
    lab: keyword-rule

  - id: two-lookups-4
    points: [2.1.1, 2.1.8]
    frame: exam
    difficulty: 3
    scenario: deal-diligence
    stem: |-
      The search subagent has `search_register` and `search_press`, each with a paragraph on its source, inputs, results and limits. Its prompt says "favour the register for legal facts". You test it:

      | Request | As is | Line removed |
      | --- | --- | --- |
      | plainly for one source | 99% | 98% |
      | "is the founder still there?" | 55% | 54% |

      For questions of the second kind, either source has an answer. Analysts choose by the stage of the deal and what is already in the memo, and agree with each other, but their attempts to write down a rule have failed. What is the most effective change?
    key: [examples]
    why:
      examples: >-
        Examples are the wrong first fix and the right later one. A few ambiguous cases, each with the
        reasoning for its choice, teach a judgement that nobody can state as a rule. The guide recommends
        them for borderline tool choices under task 4.2.
      merge: >-
        Official records and press stories are different evidence. One tool would hide the choice without
        making it any better.
      rename: >-
        Both names already state their source, and plain requests are routed 99% of the time.
      rule: >-
        Both figures are within a point without the line. Delete an instruction when the misrouting goes
        with it.
    pivot: >-
      Definitions and prompt are both cleared, and the remaining cases need judgement.
    lesson: descriptions-decide#traps
    facts: [exam.first-fix]
