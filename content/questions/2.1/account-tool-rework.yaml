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
      These two swap about a third of their calls. The first returns a bill, and the second returns the package and contract dates. Each does only that and takes one validated account number. Deleting the system prompt's one routing sentence in a trial made no difference.

      ```text
      get_account   "Gets account details."
      account_info  "Gets information on an account."
      ```

      Which changes address the cause? Select two.
    key: [names, texts]
    why:
      divide: >-
        The billing tool has one operation. Dividing is for a tool with several contracts.
      names: >-
        Neither name mentions bills or packages. `get_latest_bill` and `get_package` differ before the
        description is even read.
      sentence: >-
        The trial cleared that sentence. Remove it when the misrouting follows its wording.
      texts: >-
        The two lines mean the same. Each should say what it returns and when the other is the one to call.
      typed: >-
        Its only input is already a validated number. Typed fields help when meaning is buried in free text.
    pivot: Two single-purpose tools have interchangeable names and descriptions.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]
    lab: look-alike-tools

  - id: account-tool-rework-2
    points: [2.1.7]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The agent picks `manage_billing(instruction)` and `get_package` correctly every time. The billing back end parses `instruction` to decide between sending a bill, moving the payment date and issuing a credit. It sometimes picks the wrong operation, and credits often arrive with no amount.

      Which changes address the cause? Select two.
    key: [divide, typed]
    why:
      divide: >-
        With a tool for each operation, the model's choice is the operation, and no parser has to infer it.
      names: >-
        The tools are not being confused with each other. Renaming helps when they are.
      sentence: >-
        Routing between the tools is perfect, so no instruction is distorting it.
      texts: >-
        The right requests already reach each tool. Better routing text would leave the back end guessing.
      typed: >-
        A credit that requires a numeric `amount` has a contract that can be checked. A sentence of free
        text does not.
    pivot: >-
      Selection is right, but one tool guesses its operation and arguments from free text.
    lesson: split-or-merge#modes
    facts: [exam.split]
    lab: split-a-tool
