options:
  constrain: Replace it with a tool that accepts only data-room document ids.
  describe: Keep it, and rewrite its description to say what it is for.
  route: Move it to the coordinator, which will fetch things on request.
  withdraw: Withdraw it from this subagent and put nothing in its place.

questions:
  - id: broad-tool-1
    points: [2.3.6]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The contracts subagent is given a list of agreements and must report their change-of-control clauses. Its only source is `fetch_url`, described as "Opens data-room files. Never use it for other sites." The confidentiality terms forbid any request to the target's own systems. An audit of 400 runs finds:

      | Calls | Count |
      | --- | --- |
      | `fetch_url` calls | 9,120 |
      | of which, to the data room | 9,097 |
      | of which, to links found in contracts | 23 |
      | of which the target's site | 6 |

      It followed 61 such links before the description's second sentence was added. What should you do about `fetch_url`?
    key: [constrain]
    why:
      constrain: >-
        The subagent keeps the ability that its job needs, and the handler makes the rest impossible.
      describe: >-
        Wording has already cut 61 to 23 and might cut it again, but this rule allows no exceptions.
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
      The formatting subagent is given the approved text of a memo, with its citations, and must lay it out in the house style. It holds `fetch_url`, described as "Opens data-room files. Never use it for other sites." An audit of 400 runs finds:

      | Behaviour | Runs | Layout right | Wording altered |
      | --- | --- | --- | --- |
      | made no `fetch_url` call | 377 | 375 | 0 |
      | opened data-room files | 23 | 23 | 19 |
      | opened anything else | 0 | - | - |

      The committee must see exactly the wording that was approved. What should you do about `fetch_url`?
    key: [withdraw]
    why:
      constrain: >-
        Every one of the harmful calls was to the data room, so the narrower tool would allow them all.
      describe: >-
        No wording gives this role a proper use for the tool, and it would still be there to call.
      route: >-
        The formatter could still ask for files and rewrite from them, now more slowly.
      withdraw: >-
        It lays memos out properly without the tool, which offers only a way to go wrong.
    pivot: The subagent's job needs nothing that the tool does.
    lesson: roster-size#roles
    lab: eighteen-tools

  - id: broad-tool-3
    points: [2.1.1, 2.3.3]
    frame: exam
    difficulty: 3
    scenario: deal-diligence
    stem: |-
      The press subagent is given a company's name and must report what newspapers and trade sites have said about it. It holds `web_search`, which returns two-line extracts, and `fetch_url`, described as "HTTP utility". It has no access to confidential material. An audit of 400 runs finds:

      | Behaviour | Runs | Misquoted a story |
      | --- | --- | --- |
      | made no `fetch_url` call | 352 | 97 |
      | fetched public articles | 48 | 1 |
      | fetched anything else | 0 | - |

      A reviewer is uneasy that the tool accepts any address. What should you do about `fetch_url`?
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
