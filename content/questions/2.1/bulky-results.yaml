options:
  cut: Return the same content, cut off at a fixed number of tokens.
  fields: Return only the fields that the agent's next decision needs.
  labels: Return a readable name beside each of the internal codes.
  page: Return the first matches, with a total and a way to narrow them.

questions:
  - id: bulky-results-1
    points: [2.1.5]
    frame: today
    difficulty: 1
    scenario: broadband-desk
    stem: >-
      `get_router` returns one record of 9,000 tokens, mostly firmware tables and radio calibration. The
      agent uses the model name, the uptime and the last fault, and reads them correctly. Long chats run out
      of context. How should the result change?
    key: [fields]
    why:
      cut: >-
        The cut falls wherever it falls, and may keep the calibration tables and lose the last fault.
      fields: The rest is carried through every later turn for nothing.
      labels: >-
        The agent already understands what it uses, and this makes the result longer. Names help when a
        result holds only codes.
      page: There is only one match. Paging helps with many rows.
    pivot: There is one record, and most of it is never used.
    lesson: parameters-and-results#lean-results
    facts: [api.tool.design]
    lab: flooded-context

  - id: bulky-results-2
    points: [2.1.5]
    frame: today
    difficulty: 2
    scenario: broadband-desk
    stem: >-
      `list_line_events` returns three short, plain fields for each event, all of them useful. For an
      unstable line it returns 6,000 events, although the agent usually wants only those from the last day
      or two. Long chats run out of context. How should the result change?
    key: [page]
    why:
      cut: >-
        The size is bounded, but the agent cannot tell what was lost or ask for the days that it wants.
      fields: >-
        All three are needed. The size comes from the number of rows. Trimming fields suits a record that is
        mostly unused.
      labels: >-
        The fields are already plain, and this adds to 6,000 rows. Names help when a result holds only
        codes.
      page: >-
        A bounded page keeps the result small. The total and a date filter tell the agent that there is
        more, and how to get it.
    pivot: Each row is lean, but there are thousands of them.
    lesson: parameters-and-results#pagination
    facts: [api.tool.design]
    lab: flooded-context

  - id: bulky-results-3
    points: [2.1.5]
    frame: today
    difficulty: 2
    scenario: broadband-desk
    stem: >-
      `list_addons` returns at most five rows, such as `{"sku": "X7-441", "state": 3}`. The agent needs the
      `sku` for later calls. It often cancels the wrong add-on when a customer asks to drop "the sports
      channels". How should the result change?
    key: [labels]
    why:
      cut: >-
        The result is tiny, so a limit would never apply. Its fault is meaning, and not size.
      fields: >-
        There are two fields, and both are needed. Trimming suits a record that is mostly unused.
      labels: >-
        The model cannot connect "sports" with `X7-441`. Keep the stable id for calls, and add the words
        that it needs in order to choose.
      page: >-
        Five rows need no paging. That is for a list that can run to thousands.
    pivot: The result is small, but means nothing to the model.
    lesson: parameters-and-results#lean-results
    facts: [api.tool.design, myth.uuid]
