reserve: true
options:
  example: Commit a sample copy, and ignore the real file that holds the key.
  shared: Commit the entry, with a read-only team key where the key goes.
  template: Commit the entry, with `PASTE_KEY_HERE` where the key goes.
  variable: Commit the entry, with `${MONITOR_KEY}` where the key goes.

questions:
  - id: monitoring-key
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      The monitoring server should be configured for everyone who clones a repository. Each engineer's
      queries must be logged under their own key, and no key should be at risk of being committed. How
      should you write `.mcp.json`?
    key: [variable]
    why:
      example: >-
        This keeps keys out of Git, but a clone has no server until someone copies the file, and later
        changes never reach the copies.
      shared: >-
        It limits the damage, but it is a committed key and makes everyone look alike in the log.
      template: >-
        Each engineer would have a real key in a tracked file, one careless commit from exposure.
      variable: >-
        The file is the same for everyone and is never edited locally. Each key stays in its owner's
        environment.
    lesson: mcp-secrets#expansion
    facts: [exam.env]
