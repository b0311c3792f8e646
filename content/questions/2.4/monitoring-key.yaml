reserve: true
options:
  address: Change how the entry gets its address, and then commit it.
  commit: Commit the entry to the project's `.mcp.json` as it stands.
  personal: Move the entry to its author's `~/.claude.json` as it stands.
  variable: Change how the entry gets its key, and then commit it.

questions:
  - id: monitoring-key
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      A pull request adds this to `.mcp.json`, so that everyone who clones the repository gets the monitoring server. There is one monitoring service, and it logs each query under the engineer whose key was used.

      ```json
      "monitoring": {
        "type": "http",
        "url": "https://mon.kerbside.example/mcp",
        "headers": {"X-Key": "${MON_KEY:-mk_7f3a91c4}"}
      }
      ```

      The author explains that the fallback is her own read-only key, so that it works on a new starter's first day. What should happen to the entry?
    key: [variable]
    why:
      address: >-
        There is one service, and its address is no secret. A variable would be one more thing to set.
      commit: >-
        It looks like a placeholder, but a working key would be in the history, and others' queries would be
        logged as hers.
      personal: That protects her key, but the team would not get the server.
      variable: >-
        A default is committed like any other text. With plain `${MON_KEY}`, each key stays in its owner's
        environment.
    pivot: The placeholder's default is a real key.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#expansion
    facts: [exam.env]

  - id: monitoring-key-2
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      A pull request adds this to `.mcp.json`, so that everyone who clones the repository gets the monitoring server. Each engineer has a private monitoring sandbox, which accepts only that engineer's key.

      ```json
      "monitoring": {
        "type": "http",
        "url": "https://dana.mon.kerbside.example/mcp",
        "headers": {"X-Key": "${MON_KEY}"}
      }
      ```

      The author, Dana, has tested it from a fresh clone, and the credential scan passes. What should happen to the entry?
    key: [address]
    why:
      address: >-
        Placeholders are for anything that varies by person, and they expand in `url` as well.
      commit: >-
        It works for Dana. Everyone else would send their own key to her sandbox and be refused.
      personal: >-
        It would go on working for Dana, but the aim is for everyone to get the server.
      variable: >-
        The key already comes from each person's environment. Change it when a key, or a default for one, is
        written into the file.
    pivot: The address differs from one engineer to the next.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#expansion
    facts: [exam.env, mcp.env.expand]

  - id: monitoring-key-3
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      A pull request adds this to `.mcp.json`, so that everyone who clones the repository gets the monitoring server. There is one monitoring service, and it logs each query under the engineer whose key was used.

      ```json
      "monitoring": {
        "type": "http",
        "url": "https://mon.kerbside.example/mcp",
        "headers": {"X-Key": "${MON_KEY}"}
      }
      ```

      The setup guide explains `MON_KEY`. A reviewer objects that anything to do with a personal credential belongs in personal configuration. What should happen to the entry?
    key: [commit]
    why:
      address: >-
        There is one service, and its address is no secret. A variable would be one more thing to set.
      commit: >-
        The file is the same for everyone and holds no secret. Each key stays in its owner's environment.
      personal: >-
        The credential is personal, but the server is the team's. The placeholder exists so that the entry
        can be shared.
      variable: The entry holds only the variable's name, which is as it should be.
    pivot: The entry holds only what is shared, and the name of the secret.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#expansion
    facts: [exam.env]
