reserve: true
options:
  deploy: >-
    `deploy_release` and `promote_build`
  permit: >-
    `find_permit` and `lookup_vehicle`
  status: >-
    `get_alerts` and `list_incidents`
  tariff: >-
    `get_tariff` and `get_rate_card`

questions:
  - id: short-descriptions
    points: [2.1.1, 2.1.3]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: |-
      Each of an agent's eight tools has a description of about four words. You have time to rewrite one pair before a release, and your aim is to reduce wrong selections. Last week's labelled calls:

      | Pair | Calls | Swapped | Rejected |
      | --- | --- | --- | --- |
      | deploy / promote | 40 | 6 | 0 |
      | permit / vehicle | 900 | 9 | 210 |
      | alerts / incidents | 300 | 12 | 4 |
      | tariff / rate card | 500 | 140 | 11 |

      "Swapped" counts calls that should have gone to the other tool of the pair, and "rejected" counts bad arguments. Which pair should it be?
    key: [tariff]
    why:
      deploy: >-
        These have the gravest effects and a high rate of swaps, but mending them removes six wrong
        selections at most.
      permit: >-
        This pair fails most often, but on its arguments. The right tool is chosen 99 times in 100.
      status: >-
        The names are near-synonyms, yet the model separates them in 96% of calls.
      tariff: >-
        These account for 140 of the 167 swaps. With names so alike, the descriptions are all that could
        separate them.
    pivot: >-
      The aim is fewer wrong selections, and one pair accounts for most of them.
    lesson: descriptions-decide#overlap
    facts: [api.tool.design]

  - id: short-descriptions-2
    points: [2.1.2]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      Each of an agent's eight tools has a description of about four words. You have time to add input formats and sample values to one pair before a release, and want that work to prevent as many failures as it can. Last week's labelled calls:

      | Pair | Calls | Swapped | Rejected |
      | --- | --- | --- | --- |
      | deploy / promote | 40 | 1 | 9 |
      | permit / vehicle | 900 | 9 | 120 |
      | alerts / incidents | 300 | 12 | 4 |
      | tariff / rate card | 500 | 190 | 11 |

      "Swapped" counts calls that should have gone to the other tool of the pair, and "rejected" counts bad arguments. Which pair should it be?
    key: [permit]
    why:
      deploy: >-
        Its rate of rejections is the highest, but there are only nine to prevent.
      permit: >-
        Formats and samples cure bad arguments, and this pair has 120 of the 144.
      status: Four rejections leave almost nothing for a format to fix.
      tariff: >-
        This pair fails most often, but by being swapped. That takes a statement of purpose and boundary,
        which formats do not give.
    pivot: The edit documents inputs, so it helps where arguments are rejected.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
