options:
  document: Add a step to the studio's setup guide.
  ignore: Add `.mcp.json` to `.gitignore`.
  personal: Move the entry to each `~/.claude.json`.
  placeholder: Put a `${…}` placeholder in the entry.
  revoke: Revoke the token and issue new ones.

questions:
  - id: token-in-history-1
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The crash-report server should reach the whole studio through the repository. A designer has asked why the file contains something that looks like a password. You check:

      ```text
      $ git log origin/main --oneline -S crk_live
      a41c9e0 Add the crash server
      $ grep -n crk_live .mcp.json
      7:  "Authorization": "Bearer crk_live_90ab"
      $ grep -n CRASH docs/setup.md
      12: Export your own token as CRASH_TOKEN.
      ```

      The repository is private, and fifty people have cloned it. What remains to be done? Select two.
    key: [placeholder, revoke]
    why:
      document: >-
        The setup guide already has everyone export a token, under a name that the entry can use. This is
        needed when nobody knows what to set.
      ignore: >-
        The file is how the server reaches the studio, and ignoring it does nothing about the history.
      personal: Fifty hand-kept copies would drift, and new starters would get none.
      placeholder: >-
        The entry stays shared, and the secret comes from each person's environment.
      revoke: >-
        It is in the history of every clone. Editing the file does not take it back.
    pivot: The token has been pushed, and people already know the variable.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#leaks
    facts: [exam.env]
    lab: committed-secret

  - id: token-in-history-2
    points: [2.4.5, 2.4.2]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The crash-report server should reach the whole studio through the repository. You have it working on your own machine, and before you commit you check:

      ```text
      $ git log --all --oneline -S crk_live
      (no output)
      $ grep -n crk_live .mcp.json
      7:  "Authorization": "Bearer crk_live_90ab"
      $ grep -n CRASH docs/setup.md
      (no output)
      ```

      The token is your own, and has not left your laptop. What remains to be done? Select two.
    key: [document, placeholder]
    why:
      document: >-
        A placeholder works only for people who supply a value, so they need to know its name.
      ignore: >-
        It would keep the token out of the repository, and the server with it.
      personal: That suits a private server, and this one is for everyone.
      placeholder: The committed file then holds the variable's name and no secret.
      revoke: >-
        It has not been exposed. Revoking is essential once a token has been pushed.
    pivot: The token was never exposed, and nobody yet knows what to set.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#leaks
    facts: [exam.env]
    lab: committed-secret
