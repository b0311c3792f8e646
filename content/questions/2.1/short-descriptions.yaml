reserve: true
options:
  deploy: >-
    `deploy_release` and `page_on_call`
  permit: >-
    `list_permits` and `revoke_permit`
  status: >-
    `get_build_status` and `get_city_boundary`
  tariff: >-
    `get_tariff` and `get_rate_card`

questions:
  - id: short-descriptions
    points: [2.1.1, 2.1.3]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      Each of an agent's eight tools has a description of about four words that restates its name. You have
      time to rewrite one pair before a release, and your aim is to reduce wrong selections. Which pair
      should it be?
    key: [tariff]
    why:
      deploy: >-
        Both have serious effects and deserve full descriptions, but a request for one is unlikely to be
        read as the other.
      permit: >-
        They share an object, but the verbs tell the model which reads and which changes.
      status: >-
        They have nothing in common, so even terse descriptions keep them apart.
      tariff: >-
        The names are near-synonyms, so the descriptions are all that could separate them, and at present
        they add nothing.
    lesson: descriptions-decide#overlap
    facts: [api.tool.design]
