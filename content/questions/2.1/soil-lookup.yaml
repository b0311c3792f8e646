reserve: true
options:
  coverage: >-
    That it holds England and Wales only, and returns zeros for anywhere else
  grid: That it takes a six-figure grid reference, such as SK 412 873
  sibling: That rainfall and temperature belong to `get_weather_history`
  units: That it reports nutrients in milligrams per litre, and acidity as pH

questions:
  - id: soil-lookup-1
    points: [2.1.2]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      `get_soil_profile` is described as "Gets soil data", and sits beside `get_weather_history`. An agronomist has marked last week's digests against laboratory reports:

      | Farm | Argument | Result | Digest |
      | --- | --- | --- | --- |
      | Norfolk | TG 112 204 | p 22, k 160 | correct |
      | Powys | SO 041 917 | p 14, k 95 | correct |
      | Perth | NO 093 251 | p 0, k 0 | wrong |
      | Kent | TQ 774 530 | p 31, k 210 | correct |
      | Aberdeen | NJ 801 144 | p 0, k 0 | wrong |

      Both of the wrong digests recommended heavy doses of fertiliser for fields that needed none. What does the description most need to say?
    key: [coverage]
    why:
      coverage: >-
        Both Scottish farms got zeros, which the digests read as depleted soil. Once the model knows what
        zeros mean outside the covered area, it can report a gap.
      grid: >-
        Every call is accepted, so the model is already supplying valid locations.
      sibling: >-
        The tool is being asked only about soil. A boundary would help if weather questions were reaching
        it.
      units: >-
        The digests for other places read the values correctly, and zero is zero in any unit.
    pivot: >-
      Both wrong digests are for farms in Scotland, and both rest on zeros.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]

  - id: soil-lookup-2
    points: [2.1.2, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      `get_soil_profile` is described as "Gets soil data", and sits beside `get_weather_history`. An agronomist has marked last week's digests against laboratory reports:

      | Farm | Result | Lab | Digest says |
      | --- | --- | --- | --- |
      | Norfolk | p 22, k 160 | 22 | 22 kg of P a hectare |
      | Powys | p 14, k 95 | 14 | 14% phosphorus |
      | Kent | p 31, k 210 | 31 | P index 31 |
      | Durham | p 0, k 40 | 0 | no P detected |

      The first three were marked wrong. Each call passed a six-figure grid reference. What does the description most need to say?
    key: [units]
    why:
      coverage: >-
        Durham's zero looks like a gap in coverage, but the laboratory confirms it. That note prevents a
        different mistake, in other places.
      grid: >-
        Every call is accepted, so the model is already supplying valid locations.
      sibling: >-
        The tool is being asked only about soil. A boundary would help if weather questions were reaching
        it.
      units: >-
        Bare numbers leave the model to assume a unit. The description is where it learns what the output
        means.
    pivot: >-
      The values match the laboratory's, and each digest gives them a different meaning.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
