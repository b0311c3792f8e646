options:
  document: Tell the team which variable to set.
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
    stem: >-
      A live crash-report token was pushed last week, written out in `.mcp.json`, and is still there. The
      setup guide already has everyone export a token as `CRASH_TOKEN`. The server should go on reaching the
      whole studio through the repository. What remains to be done? Select two.
    key: [placeholder, revoke]
    why:
      document: The setup guide does this already.
      ignore: >-
        The file is how the server reaches the studio, and ignoring it does nothing about the history.
      personal: Fifty hand-kept copies would drift, and new starters would get none.
      placeholder: >-
        The entry stays shared, and the secret comes from each person's environment.
      revoke: >-
        It is in the history of every clone. Editing the file does not take it back.
    pivot: The token has been pushed, and people already know the variable.
    lesson: mcp-secrets#leaks
    facts: [exam.env]
    lab: committed-secret

  - id: token-in-history-2
    points: [2.4.5, 2.4.2]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: >-
      You have a new crash-report server working with your own token written out in `.mcp.json`. The file
      has not been committed, and the token has never left your machine. Nobody else has heard of the
      server, which should reach the whole studio through the repository. What remains to be done before you
      commit? Select two.
    key: [document, placeholder]
    why:
      document: >-
        A placeholder works only for people who supply a value, so they need to know its name.
      ignore: An ignored file reaches nobody.
      personal: That suits a private server, and this one is for everyone.
      placeholder: The committed file then holds the variable's name and no secret.
      revoke: >-
        It has not been exposed. Revoking is essential once a token has been pushed.
    pivot: The token was never exposed, and nobody yet knows what to set.
    lesson: mcp-secrets#leaks
    facts: [exam.env]
    lab: committed-secret
