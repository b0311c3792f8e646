options:
  pin: Change how the entry names the server's version.
  placeholder: Change how the entry is given its token.
  publisher: Establish who publishes the package.
  read: Review what the server's tools tell the model.
  scope: Change what the server's token is allowed to do.

questions:
  - id: before-adopting-1
    points: [2.4.8, 2.4.5]
    frame: today
    difficulty: 2
    scenario: freight-platform
    stem: |-
      A colleague proposes this entry for the shared `.mcp.json`, so that Claude can look up routes. She followed the link from the map vendor's own site, and attaches her notes on the current release's source and tool list.

      ```json
      {"command": "npx",
       "args": ["-y", "maps-mcp@latest"],
       "env": {"TOKEN": "${MAPS_TOKEN}"}}
      ```

      The setup guide tells engineers to fill the variable from the vendor's "Account owner" page. What is still to be done? Select two.
    key: [pin, scope]
    why:
      pin: >-
        With `@latest`, the code that runs next week may not be the code that she reviewed.
      placeholder: >-
        A placeholder is the right way to supply it. The trouble is the token that fills it.
      publisher: The vendor's own site vouches for the package.
      read: >-
        Her notes cover the tool list, though only for the release that she read.
      scope: >-
        A server can do whatever its credential can, and looking up routes does not take an owner's rights.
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
      A colleague proposes this entry for the shared `.mcp.json`, so that Claude can look up routes. He followed a link from a forum, and attaches a transcript in which it answers three questions correctly.

      ```json
      {"command": "npx",
       "args": ["-y", "mapps-mcp@2.4.1"],
       "env": {"TOKEN": "${MAPS_TOKEN}"}}
      ```

      The setup guide tells engineers to fill the variable from the vendor's "Viewer keys" page. What is still to be done? Select two.
    key: [publisher, read]
    why:
      pin: >-
        The entry already names an exact version. Pinning is what is missing when it says `@latest`.
      placeholder: A placeholder keeps the token out of the repository, as it should.
      publisher: >-
        A name copied from a forum may be a look-alike, and a stdio server runs with your own privileges.
      read: >-
        Descriptions go into the model's context, and can carry instructions that a quick trial would not
        reveal.
      scope: A viewer's key is all that a lookup needs.
    pivot: The entry is written well, but nobody has vetted the package.
    lesson: trusting-servers#vetting
    facts: [mcp.config]
    lab: planted-instruction
