options:
  format: >-
    "Textures must be square, and this one is 512 by 300."
  limit: >-
    "Too many requests. The counter resets each minute."
  lock: >-
    "Asset is locked by a build that ends in about 20 seconds."
  quota: >-
    "This project has used its whole storage allowance."
  role: >-
    "The agent's account may not write to the release branch."

questions:
  - id: worth-repeating
    points: [2.2.4, 2.2.2]
    frame: exam
    difficulty: 1
    scenario: game-studio
    stem: >-
      You are writing a wrapper that resends a failed `upload_asset` call, unchanged, for up to two minutes
      before the agent sees anything. Which failures should it resend? Select two.
    key: [limit, lock]
    why:
      format: >-
        The same file fails in the same way. Only a corrected call can succeed, so the agent has to see the
        message.
      limit: Time alone cures this, and the message says how much is needed.
      lock: >-
        The lock goes away by itself well within the window, and the same call then works.
      quota: >-
        It resembles a rate limit, but nothing resets. Someone has to free or buy space.
      role: >-
        Permissions do not change between attempts. The agent should see this at once and hand the job on.
    lesson: error-categories#retryable
    facts: [exam.categories]
    lab: error-categories
