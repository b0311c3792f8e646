options:
  constrain: Replace it with a tool that accepts only data-room document ids.
  describe: Keep it, and rewrite its description to say what it is for.
  route: Move it to the coordinator, which will fetch pages on request.
  withdraw: Withdraw it from this subagent and put nothing in its place.

questions:
  - id: broad-tool-1
    points: [2.3.6]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The contracts subagent uses `fetch_url` to open files in the data room, its only way of reading them. The description and its prompt both say "data room only". It still follows links in contracts out to the public web in about one run in twenty, which the confidentiality terms forbid.

      What should you do about `fetch_url`?
    key: [constrain]
    why:
      constrain: >-
        The subagent keeps the ability that its job needs, and the handler makes the rest impossible.
      describe: >-
        The description already says so. Wording lowers a rate, and this rule allows no exceptions.
      route: >-
        Every contract would take a round trip and pass through the coordinator's context, and the subagent
        could still ask for outside links.
      withdraw: >-
        It could no longer read any contract. Withdraw a tool when the role needs none of it.
    pivot: >-
      The subagent needs part of what the tool does, and words have not held it to that part.
    lesson: scoped-tools#constrain
    lab: constrain-fetcher

  - id: broad-tool-2
    points: [2.3.5, 2.3.2]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The memo-formatting subagent receives finished, approved text in its prompt and lays it out. It holds `fetch_url` because its definition was copied from another subagent's. In about one run in twenty it opens a cited file and rewrites the approved wording.

      What should you do about `fetch_url`?
    key: [withdraw]
    why:
      constrain: >-
        It could still open cited files and rewrite from them. A narrower tool suits a role that has to read
        something.
      describe: >-
        No wording gives this role a proper use for the tool, and it would still be there to call.
      route: >-
        The formatter could still ask for files and rewrite from them, now more slowly.
      withdraw: >-
        Everything that it needs arrives in its prompt, so the tool offers only a way to go wrong.
    pivot: The subagent's job needs nothing that the tool does.
    lesson: roster-size#roles
    lab: eighteen-tools

  - id: broad-tool-3
    points: [2.1.1, 2.3.3]
    frame: exam
    difficulty: 3
    scenario: deal-diligence
    stem: |-
      The press subagent is supposed to read articles from any public site. It holds `fetch_url`, described as "HTTP utility", and has never misused it. In most runs it does not call it at all, and quotes the two-line snippets from its search results as if they were the whole story.

      What should you do about `fetch_url`?
    key: [describe]
    why:
      constrain: >-
        Press articles are not in the data room, so the subagent could read none of them.
      describe: >-
        "HTTP utility" does not connect with reading an article. Saying that it returns a page's full text,
        and to call it before quoting, does.
      route: >-
        Reading articles is this subagent's main job. A round trip for each would make it rarer still.
      withdraw: >-
        That would leave it with snippets for good. The tool is underused, not misused.
    pivot: >-
      The tool's breadth suits the role, but the subagent does not see when to use it.
    lesson: descriptions-decide#triggers
    facts: [api.tool.design]
    lab: never-called
