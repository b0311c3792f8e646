options:
  literal: >-
    `"Authorization": "Bearer trk_bot_8f2a91c4"`
  personal: >-
    `"Authorization": "Bearer ${TRACKER_TOKEN}"`
  service: >-
    `"Authorization": "Bearer ${TRACKER_BOT_TOKEN}"`
  shell: >-
    `"Authorization": "Bearer $TRACKER_TOKEN"`

questions:
  - id: tracker-header-1
    points: [2.4.5, 2.4.2]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      You are writing the tracker's entry in the shared `.mcp.json`. Each comment that Claude posts must appear under the name of the engineer who asked for it. Every laptop exports:

      | Variable | Holds |
      | --- | --- |
      | `TRACKER_URL` | the tracker's address |
      | `TRACKER_TOKEN` | the engineer's own, read and write |
      | `TRACKER_BOT_TOKEN` | a shared account, read only |

      Which header should the entry send?
    key: [personal]
    why:
      literal: >-
        This commits the shared account's token, which cannot post and identifies nobody.
      personal: >-
        One committed line resolves to a different person's token on each laptop.
      service: >-
        The syntax is right, but the shared account cannot post and identifies nobody.
      shell: >-
        It names the right variable in a shell's syntax. The file expands only the form with braces.
    pivot: Actions must be attributed to the individual engineer.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#expansion
    facts: [exam.env, mcp.env.expand]
    lab: committed-secret
    preset: question-tracker-header

  - id: tracker-header-2
    points: [2.4.5, 2.4.2]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      You are writing the tracker's entry in the shared `.mcp.json`. The security team will allow it only if Claude can read issues and is unable to change them, and if it passes their scan for credentials. Every laptop exports:

      | Variable | Holds |
      | --- | --- |
      | `TRACKER_URL` | the tracker's address |
      | `TRACKER_TOKEN` | the engineer's own, read and write |
      | `TRACKER_BOT_TOKEN` | a shared account, read only |

      Which header should the entry send?
    key: [service]
    why:
      literal: >-
        The shared account's token has the right powers, but written out it is a committed credential.
      personal: >-
        It keeps the secret out of the repository, but hands Claude the engineer's right to write.
      service: >-
        The placeholder keeps the value uncommitted, and the credential that it names can only read.
      shell: >-
        The file expands only the form with braces, and this variable holds a token that can write.
    pivot: The connection must be unable to write.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#expansion
    facts: [exam.env, mcp.env.expand]
    lab: committed-secret
    preset: question-tracker-header
