options:
  divide: Divide the billing tool into one tool for each operation.
  names: Rename the tools so that each name states its object.
  sentence: Remove the routing sentence from the system prompt.
  texts: Rewrite the descriptions to say which requests each tool takes.
  typed: >-
    Replace the billing tool's free-text input with typed, required fields.

questions:
  - id: account-tool-rework-1
    points: [2.1.6, 2.1.3]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The billing tool below can send a bill, move the payment date or issue a credit. The other returns the package and contract dates. The system prompt has one routing sentence: "Check the account before you answer."

      ```text
      get_account(request: string)
        "Gets account details."
      account_info(account_no: string)
        "Gets information on an account."
      ```

      | Of 300 test chats | As is | No sentence |
      | --- | --- | --- |
      | wrong tool | 96 | 94 |
      | right tool, wrong action | 0 | 0 |
      | detail missing from call | 0 | 0 |

      Which changes address the failures measured? Select two.
    key: [names, texts]
    why:
      divide: >-
        Three operations in one tool is a risk, but no call performed the wrong one. Divide it when that row
        is the large one.
      names: >-
        Neither name mentions billing or packages. `manage_billing` and `get_package` differ before the
        description is even read.
      sentence: >-
        The count barely moves without the sentence. Remove an instruction when the misrouting goes with it.
      texts: >-
        The two lines mean the same. Each should say what it returns and when the other is the one to call.
      typed: >-
        Free text invites missing details, but none went missing. Typed fields would leave all 96 wrong
        choices.
    pivot: The failures are all wrong choices between two tools that read alike.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]
    lab: look-alike-tools
    preset: question-account-tool-rework

  - id: account-tool-rework-2
    points: [2.1.7]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The billing tool below can send a bill, move the payment date or issue a credit. The other returns the package and contract dates. The system prompt has one routing sentence: "Check the account before you answer."

      ```text
      billing(request: string)
        "Bills, payment dates and credits."
      package(account_no: string)
        "Current package and contract dates."
      ```

      | Of 300 test chats | As is | No sentence |
      | --- | --- | --- |
      | wrong tool | 2 | 3 |
      | right tool, wrong action | 41 | 40 |
      | detail missing from call | 37 | 38 |

      Which changes address the failures measured? Select two.
    key: [divide, typed]
    why:
      divide: >-
        With a tool for each operation, the model's choice is the operation, and no parser has to infer it.
      names: >-
        The names are bare, but two wrong choices in 300 shows that they are not being confused.
      sentence: >-
        No row moves by more than one when the sentence is removed, so it is distorting nothing. Remove an
        instruction when the failures go with it.
      texts: >-
        The descriptions are short, yet the right requests reach each tool. Better routing text would leave
        the back end guessing.
      typed: >-
        A credit that requires a numeric `amount` has a contract that can be checked. A sentence of free
        text does not.
    pivot: >-
      Selection is right, but one tool guesses its operation and arguments from free text.
    today: >-
      Anthropic's documentation also advises grouping related operations behind an `action` parameter. That
      suits operations with one contract, and these have several.
    lesson: split-or-merge#modes
    facts: [exam.split]
    lab: split-a-tool
