options:
  pin: Fix the server's version in the launch command.
  placeholder: Replace the server's token with a placeholder.
  publisher: Check who publishes the package under that exact name.
  read: Read the descriptions of the server's tools.
  scope: Issue the server a token with only the rights that it needs.

questions:
  - id: before-adopting-1
    points: [2.4.8, 2.4.5]
    frame: today
    difficulty: 2
    scenario: freight-platform
    stem: |-
      A colleague proposes this entry for the shared `.mcp.json`. She has confirmed the publisher and read the source, tool descriptions included. The token is hers, as an administrator, and Claude needs only to read.

      ```json
      {"command": "npx",
       "args": ["-y", "maps-mcp@latest"],
       "env": {"TOKEN": "${MAPS_ADMIN_TOKEN}"}}
      ```

      What is still to be done? Select two.
    key: [pin, scope]
    why:
      pin: >-
        With `@latest`, the code that runs next week may not be the code that she reviewed.
      placeholder: The token is already a placeholder.
      publisher: She has confirmed it.
      read: She has done this, though it holds only for the version that she read.
      scope: >-
        A server can do whatever its credential can, whether or not Claude asks it to.
    pivot: >-
      The code has been vetted, but its version floats and its token is too powerful.
    lesson: trusting-servers#vetting
    facts: [mcp.config, mcp.env.expand]
    lab: committed-secret

  - id: before-adopting-2
    points: [2.4.8]
    frame: today
    difficulty: 2
    scenario: freight-platform
    stem: |-
      A colleague proposes this entry for the shared `.mcp.json`. He copied the package's name from a forum post, started it, and saw that it worked. The token can only read.

      ```json
      {"command": "npx",
       "args": ["-y", "mapps-mcp@2.4.1"],
       "env": {"TOKEN": "${MAPS_READ_TOKEN}"}}
      ```

      What is still to be done? Select two.
    key: [publisher, read]
    why:
      pin: The version is already fixed.
      placeholder: The token is already a placeholder.
      publisher: >-
        A name copied from a forum may be a look-alike, and a stdio server runs with your own privileges.
      read: >-
        Descriptions go into the model's context, and can carry instructions that a quick trial would not
        reveal.
      scope: The token is already read-only.
    pivot: The entry is written well, but nobody has vetted the package.
    lesson: trusting-servers#vetting
    facts: [mcp.config, mcp.annotations]
    lab: planted-instruction
