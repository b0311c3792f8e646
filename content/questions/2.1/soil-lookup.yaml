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
    pivot: >-
      The false claim is confined to a place that the database may not cover.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]

  - id: soil-lookup-2
    points: [2.1.2, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      `get_soil_profile` has a one-line description. Its calls are always accepted, and are always about
      soil. For a Norfolk field it returned `{"p": 22, "k": 160}`, which matches the laboratory's figures.
      The digest reported "22 kg of phosphorus per hectare", and similar slips appear for every region. What
      does the description most need to say?
    key: [units]
    why:
      coverage: >-
        Norfolk is covered and the values are real. That note prevents a different mistake, in other places.
      grid: >-
        Every call is accepted, so the model is already supplying valid locations.
      sibling: >-
        The tool is being asked only about soil. A boundary would help if weather questions were reaching it.
      units: >-
        Bare numbers leave the model to assume a unit. The description is where it learns what the output
        means.
    pivot: The values are right everywhere, and are misread everywhere.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
