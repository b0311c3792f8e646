reserve: true
options:
  coverage: >-
    That it holds England and Wales only, and returns zeros for anywhere else
  grid: That it takes a six-figure grid reference, such as SK 412 873
  sibling: That rainfall and temperature belong to `get_weather_history`
  units: That it reports nutrients in milligrams per litre, and acidity as pH

questions:
  - id: soil-lookup
    points: [2.1.2]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      `get_soil_profile` has a one-line description. Its calls are always accepted, and are always about
      soil. Digests for Norfolk and Powys are accurate, but one for a farm near Perth, in Scotland, declared
      the soil "entirely without phosphorus or potassium". What does the description most need to say?
    key: [coverage]
    why:
      coverage: >-
        The false claim comes from an edge case that looks like data. Once the model knows what zeros mean
        outside the covered area, it can report a gap.
      grid: >-
        Every call is accepted, so the model is already supplying valid locations.
      sibling: >-
        The tool is being asked only about soil. A boundary would help if weather questions were reaching it.
      units: >-
        The digests for other places read the values correctly, and zero is zero in any unit.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
