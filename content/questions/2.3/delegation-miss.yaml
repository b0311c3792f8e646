options:
  description: The `description` in the litigation subagent's definition
  model: The `model` in the litigation subagent's definition
  prompt: The `prompt` in the litigation subagent's definition
  tools: The `tools` in the litigation subagent's definition

questions:
  - id: delegation-miss-1
    points: [2.3.3]
    frame: today
    difficulty: 2
    scenario: deal-diligence
    stem: >-
      The coordinator sends questions about lawsuits to the general web subagent, and seldom to the
      litigation subagent. When an analyst asks for the litigation subagent by name, its work is excellent.
      What should you revise?
    key: [description]
    why:
      description: >-
        This is what the coordinator reads when deciding whom to delegate to, much as it reads a tool's
        description.
      model: >-
        Its work is already excellent, and the model that it runs on does not decide whether it is chosen.
      prompt: >-
        That steers the subagent once it is running, which is the part that works.
      tools: >-
        Its results show that it has what it needs. Revise the list when it can do too much or too little.
    pivot: The subagent works well but is not chosen.
    lesson: roster-size#delegation
    facts: [sdk.agent.fields]

  - id: delegation-miss-2
    points: [2.3.2]
    frame: today
    difficulty: 2
    scenario: deal-diligence
    stem: >-
      The coordinator sends questions about lawsuits to the litigation subagent, as it should. Although told
      to consult only court records, the subagent sometimes edits the draft memo, which it must never be
      able to do. What should you revise?
    key: [tools]
    why:
      description: >-
        Delegation is already right. Revise this when the wrong subagent is chosen.
      model: A stronger model might stray less often, and would be just as able to.
      prompt: It has been told already, and an instruction cannot remove an ability.
      tools: >-
        A list that holds only the court-record tools leaves it nothing to edit with.
    pivot: The subagent is chosen correctly but can do too much.
    lesson: roster-size#delegation
    facts: [sdk.agent.inherit, sdk.agent.fields]

  - id: delegation-miss-3
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: deal-diligence
    stem: >-
      The coordinator sends questions about lawsuits to the litigation subagent, whose trace shows sensible
      searches of court records. Its replies give the parties and the outcome but no case numbers, although
      those are in the search results, and the memo cannot cite a case without one. A trial on a larger
      model gave the same replies. What should you revise?
    key: [prompt]
    why:
      description: >-
        The coordinator reads that when delegating, and it is delegating correctly.
      model: >-
        The larger model left the numbers out too, because nothing asked for them.
      prompt: >-
        A subagent starts without the parent's conversation, so its prompt has to say what its final message
        must hold.
      tools: >-
        The numbers are already in the results that it gets. Revise the list when it cannot reach what it
        needs.
    pivot: >-
      The subagent is chosen and equipped properly, but does not know what to return.
    lesson: roster-size#delegation
    facts: [sdk.agent.fields]
