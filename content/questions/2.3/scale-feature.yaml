options:
  programmatic: Let a model-written script call the tools.
  search: Defer most of the tools, and add tool search.
  stable: Send the tools in the same order each time.
  strict: >-
    Set `strict: true` on the tools concerned.

questions:
  - id: scale-feature-1
    points: [2.3.1]
    frame: today
    difficulty: 2
    scenario: grid-policy
    stem: |-
      An analyst's assistant on the Messages API gives poor answers. You profile a typical question:

      | Measure | Value |
      | --- | --- |
      | tool definitions | 240, 70,000 tokens |
      | tools used | 3, different each time |
      | tool results | 1,800 tokens |
      | read from cache | 96% |
      | calls to a wrong tool | 18% |
      | schema violations | 0.0% |

      Which change fits?
    key: [search]
    why:
      programmatic: That keeps results out of the context, and these are small already.
      search: >-
        The model then sees a few core tools and the handful that it finds, instead of all 240.
      stable: The cache is already working, and order does not shrink the list.
      strict: The arguments are valid. Strictness does not help the model to choose.
    pivot: There are too many definitions in view.
    lesson: large-catalogues#tool-search
    facts: [api.tool-search, api.tool-count]
    lab: tool-search-cache

  - id: scale-feature-2
    points: [2.3.1]
    frame: today
    difficulty: 2
    scenario: grid-policy
    stem: |-
      An analyst's assistant on the Messages API gives poor answers. You profile a typical question, which asks for the ten substations with the highest peak:

      | Measure | Value |
      | --- | --- |
      | tool definitions | 12, 3,500 tokens |
      | tools used | 1, called 300 times |
      | tool results | 160,000 tokens |
      | read from cache | 94% |
      | calls to a wrong tool | 1% |
      | schema violations | 0.0% |

      Which change fits?
    key: [programmatic]
    why:
      programmatic: >-
        A script can loop over the calls and rank the results, so that only the ten reach the model.
      search: >-
        Twelve definitions are not what is using the space. Search is for a long list of tools.
      stable: The cache is working, and would not make the readings any smaller.
      strict: >-
        The arguments are already valid. Strictness is for calls that break their schema.
    pivot: Bulky intermediate results are filling the context.
    lesson: large-catalogues#programmatic
    facts: [api.programmatic]

  - id: scale-feature-3
    points: [2.1.2]
    frame: today
    difficulty: 1
    scenario: grid-policy
    stem: |-
      An analyst's assistant on the Messages API sometimes fails outright. You profile a week of questions:

      | Measure | Value |
      | --- | --- |
      | tool definitions | 12, 3,500 tokens |
      | tools used | 3 a question |
      | tool results | 1,800 tokens |
      | read from cache | 94% |
      | calls to a wrong tool | 0.1% |
      | handler exceptions | 2%, such as "2024" sent for an integer |

      Which change fits?
    key: [strict]
    why:
      programmatic: >-
        A script can pass bad arguments too, and cannot be combined with strict tools.
      search: >-
        Finding the tool is not the difficulty. Search is for a long list, from which the model picks
        wrongly.
      stable: Order affects the cache, and not the arguments.
      strict: >-
        Generation is then constrained to the schema. Each object needs `additionalProperties: false`.
    pivot: The arguments sometimes break the schema.
    lesson: large-catalogues#strict
    facts: [api.strict]

  - id: scale-feature-4
    points: [2.3.1]
    frame: today
    difficulty: 2
    scenario: grid-policy
    stem: |-
      An analyst's assistant on the Messages API costs more than expected. It collects its tools from three servers at once for each request, and sets a cache breakpoint after its long system prompt. You profile a busy hour:

      | Measure | Value |
      | --- | --- |
      | tool definitions | 12, 3,500 tokens |
      | tools used | 3 a question |
      | tool results | 1,800 tokens |
      | distinct tools arrays | 6, all of one length |
      | calls to a wrong tool | 1% |
      | cache writes | far more than planned |

      Which change fits?
    key: [stable]
    why:
      programmatic: The results are small, and the prefix would go on changing.
      search: >-
        Twelve tools are being chosen well, and the ones left loaded would still move about.
      stable: >-
        Tools come first in the cached prefix, so a different order invalidates everything after them. Sort
        the array.
      strict: >-
        Nothing points to bad arguments, and strictness would not steady the order of the tools. It is for
        calls that break their schema.
    pivot: The tools array is assembled in a varying order.
    lesson: large-catalogues#caching
    facts: [api.cache.invalidation]
    lab: tool-search-cache
