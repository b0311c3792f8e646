options:
  keyword: An instruction ties a word in the request to one tool.
  overlap: Two tool descriptions say nearly the same thing.
  schema: One tool's schema does not say what form its input takes.
  terse: One description omits something that its tool can do.

questions:
  - id: three-causes-1
    points: [2.1.3]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      You replay 200 labelled requests against the search subagent. The figures are the same with and without its system prompt.

      | Should call | Journals | Registry |
      | --- | --- | --- |
      | `search_journals` | 54 | 46 |
      | `search_registry` | 49 | 51 |

      Rewording a request slightly often flips the choice. Which cause best fits?
    key: [overlap]
    why:
      keyword: >-
        An instruction cannot be the cause when removing the prompt changes nothing. It would also push
        calls in one direction.
      overlap: >-
        Each tool takes about half of the other's calls, and small changes of wording tip it. That is what
        choosing between two equivalent descriptions looks like.
      schema: >-
        Schema gaps show up as rejected or malformed arguments. These figures are about which tool is
        picked.
      terse: >-
        A single omission loses one kind of request in one direction. Here each tool loses about half of its
        requests to the other.
    pivot: >-
      The errors run both ways, at close to chance, with or without the prompt.
    lesson: descriptions-decide#overlap
    lab: look-alike-tools

  - id: three-causes-2
    points: [2.1.4]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      You replay 200 labelled requests against the search subagent. With its system prompt removed, 197 go to the right tool. With it:

      | Should call | Journals | Registry |
      | --- | --- | --- |
      | `search_journals` | 69 | 31 |
      | `search_registry` | 1 | 99 |

      Of the 31, all but two ask for published papers about a "trial". Which cause best fits?
    key: [keyword]
    why:
      keyword: >-
        Something like "use the registry for trials" is catching requests that merely contain the word. The
        definitions alone get them right.
      overlap: >-
        Descriptions that overlapped would fail without the prompt as well, and in both directions.
      schema: >-
        A schema is the same with or without the prompt, and these errors are not.
      terse: >-
        The descriptions route 197 of 200 unaided, so they leave out nothing that matters here. An omission
        would show in both runs.
    pivot: The errors go one way, share a word and vanish without the prompt.
    lesson: system-prompt-routing#diagnosis
    lab: keyword-rule

  - id: three-causes-3
    points: [2.1.1, 2.1.2]
    frame: exam
    difficulty: 3
    scenario: drug-evidence
    stem: |-
      You replay 200 labelled requests against the search subagent. The figures are the same with and without its system prompt.

      | Should call | Journals | Registry | No call |
      | --- | --- | --- | --- |
      | `search_journals` | 74 | 0 | 26 |
      | `search_registry` | 0 | 100 | 0 |

      All 26 ask for conference abstracts, which the journal service indexes. The subagent replies that it has no source for those. Which cause best fits?
    key: [terse]
    why:
      keyword: >-
        The result does not depend on the prompt, and the requests are not being pulled to another tool.
      overlap: >-
        Neither tool ever takes the other's requests, so the model tells them apart perfectly well.
      schema: >-
        The subagent never gets as far as writing arguments for these requests.
      terse: >-
        The model knows only what a definition tells it. If abstracts are not mentioned, it reasonably
        concludes that no tool covers them.
    pivot: The tools never swap calls; one kind of request gets no call at all.
    lesson: descriptions-decide#triggers
    facts: [api.tool.design]
    lab: never-called

  - id: three-causes-4
    points: [2.1.2]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      You replay 200 labelled requests against the search subagent. The figures are the same with and without its system prompt.

      | Should call | Journals | Registry |
      | --- | --- | --- |
      | `search_journals` | 99 | 1 |
      | `search_registry` | 0 | 100 |

      Even so, 38 of the registry calls are rejected, and succeed when the subagent tries again with "2" for "Phase II". Which cause best fits?
    key: [schema]
    why:
      keyword: >-
        Nothing is being pulled to the wrong tool, and the prompt makes no difference.
      overlap: One crossed call in 200 shows that the tools are easy to tell apart.
      schema: >-
        The model picks the right tool and then has to guess how a value is written. The definition should
        state the form.
      terse: >-
        Every request finds its tool, so no ability is being overlooked. An omission shows as requests that
        get no call.
    pivot: Selection is nearly perfect, and the calls fail on an argument.
    lesson: parameters-and-results#enums
    facts: [api.tool.design]
    lab: enums-and-examples
