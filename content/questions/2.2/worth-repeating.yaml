options:
  format: >-
    "Rejected: textures must be square, and this one is 512 by 300."
  limit: >-
    "Rejected: over 60 uploads this minute."
  lock: >-
    "Rejected: the asset is held by a build with 20 seconds to run."
  quota: >-
    "Rejected: over the project's 500 GB of storage."
  role: >-
    "Rejected: file names use underscores, and this one has a space."

questions:
  - id: worth-repeating
    points: [2.2.4, 2.2.2]
    frame: exam
    difficulty: 1
    scenario: game-studio
    stem: |-
      Designers complain that bulk imports are slow, because the agent spends a turn on every failed `upload_asset` call. You are writing a wrapper that resends a failed call, unchanged, for up to two minutes before the agent sees anything. A rejected upload stores nothing. The asset server gives status 409 for all five of its failures, so the wrapper has to go by the message.

      Which failures should it resend? Select two.
    key: [limit, lock]
    why:
      format: >-
        The same file fails in the same way. Only a corrected call can succeed, so the agent has to see the
        message.
      limit: The count starts again each minute, so time alone cures this.
      lock: >-
        The lock goes away by itself well within the window, and the same call then works.
      quota: >-
        It resembles a rate limit, but nothing resets. Someone has to free or buy space.
      role: >-
        The same name fails in the same way. The agent has to see this in order to correct it.
    pivot: >-
      The wrapper resends the call unchanged, so only time can cure the failure.
    lesson: error-categories#retryable
    facts: [exam.categories]
    lab: error-categories

  - id: worth-repeating-2
    points: [2.2.2, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      Designers complain that the agent interrupts them about every failed `upload_asset` call. It has a shell with image tools, and permission to resize or rename the files that it is importing, but not to delete anything. A wrapper already resends failures that clear within two minutes. You are choosing which of the five messages to label so that the agent alters its call and tries again without asking.

      Which failures should get that label? Select two.
    key: [format, role]
    why:
      format: >-
        The message states the rule and the offending size, and the agent is allowed to resize.
      limit: >-
        Nothing in the call is wrong. It needs only time, which the wrapper supplies.
      lock: >-
        Altering the call to avoid the lock would upload to the wrong asset. Waiting is the cure.
      quota: >-
        No correction makes room. Someone has to free or buy space, and the agent may not delete.
      role: This is a validation failure that names its own repair.
    pivot: >-
      The agent may alter the call, so the failure has to be one that it can correct.
    lesson: error-categories#retryable
    facts: [exam.categories, myth.validation]
    lab: error-categories
