options:
  default: The text `eu`
  empty: An empty string
  literal: The placeholder, unexpanded
  refuse: Nothing, as the file fails to load

questions:
  - id: region-variable-1
    points: [2.4.2]
    frame: today
    difficulty: 2
    scenario: game-studio
    stem: |-
      A stdio server's entry in `.mcp.json` has:

      ```json
      "env": {"BACKUP": "${CRASH_REGION:-eu}",
              "REGION": "${CRASH_REGION}"}
      ```

      A designer starts Claude Code with `CRASH_REGION` not set at all. What does the server receive as `REGION`?
    key: [literal]
    why:
      default: >-
        That default belongs to the placeholder in `BACKUP`. It does not set the variable for any other.
      empty: A shell would do that, but Claude Code does not.
      literal: >-
        The configuration loads with a warning and the text is passed on as written, so the failure shows up
        later, in the server.
      refuse: >-
        A missing variable produces a warning, and does not stop the file from loading.
    pivot: The variable is unset, and this placeholder has no default.
    lesson: mcp-secrets#missing
    facts: [mcp.env.missing, myth.missing-var]
    lab: committed-secret
    preset: question-region-variable

  - id: region-variable-2
    points: [2.4.2]
    frame: today
    difficulty: 3
    scenario: game-studio
    stem: |-
      A stdio server's entry in `.mcp.json` has:

      ```json
      "env": {"BACKUP": "${CRASH_REGION}",
              "REGION": "${CRASH_REGION:-eu}"}
      ```

      A designer starts Claude Code after running `export CRASH_REGION=""`. What does the server receive as `REGION`?
    key: [empty]
    why:
      default: >-
        A shell would use the default here. Claude Code uses it only when the variable is unset.
      empty: An empty variable counts as set, so its value is used.
      literal: >-
        The placeholder survives only when there is neither a value nor a default.
      refuse: >-
        The entry is valid, and loads. Even a missing variable produces only a warning.
    pivot: The variable is set, though empty.
    lesson: mcp-secrets#missing
    facts: [mcp.env.expand]
    lab: committed-secret
    preset: question-region-variable

  - id: region-variable-3
    points: [2.4.5]
    frame: today
    difficulty: 2
    scenario: game-studio
    stem: |-
      A stdio server's entry in `.mcp.json` has:

      ```json
      "env": {"BACKUP": "${CRASH_REGION}",
              "REGION": "${CRASH_REGION:-eu}"}
      ```

      A designer starts Claude Code with `CRASH_REGION` not set at all. What does the server receive as `REGION`?
    key: [default]
    why:
      default: >-
        The text after `:-` stands in for an unset variable. It suits harmless settings, and never secrets.
      empty: That happens when the variable is set to nothing.
      literal: That is what `BACKUP` receives, since its placeholder has no default.
      refuse: >-
        The placeholder in `BACKUP` has no value, but that only produces a warning.
    pivot: The variable is unset and there is a default.
    lesson: mcp-secrets#expansion
    facts: [mcp.env.expand]
    lab: committed-secret
    preset: question-region-variable
