title: Four kinds of empty list
summary: >-
  The tool returns an empty list in every case, and only one of them is a finding. Separate the other three.
simulator: errors
workspace:
  errors:
    outcomes:
      - id: none
        title: No trials
        request: Are there phase 3 trials of velorastat in children?
        tool: search_registry
        input: { drug: velorastat, age: <12, phase: '3' }
        upstream: 200 total=0 shards=4/4
        meaning: The whole registry was searched, and nothing matched.
        situation: empty
      - id: shards
        title: No shard replied
        request: Are there phase 3 trials of velorastat in children?
        tool: search_registry
        input: { drug: velorastat, age: <12, phase: '3' }
        upstream: 200 total=0 shards=0/4
        meaning: Every shard timed out, so nothing was searched.
        situation: transient
      - id: plan
        title: Outside the plan
        request: Are there phase 3 trials of velorastat in children?
        tool: search_registry
        input: { drug: velorastat, age: <12, phase: '3' }
        upstream: 200 total=0 Paediatric records are on the Plus plan only
        meaning: Someone has to change the plan before these records can be seen.
        situation: permission
      - id: phase
        title: Unknown phase
        request: Are there phase 3 trials of velorastat in children?
        tool: search_registry
        input: { drug: velorastat, age: <12, phase: III }
        upstream: 200 total=0 known_phases=[1,2,3,4]
        meaning: The query was skipped, since the phase must be a digit.
        situation: validation
    results:
      none: { isError: false, text: '[]' }
      shards: { isError: false, text: '[]' }
      plan: { isError: false, text: '[]' }
      phase: { isError: false, text: '[]' }
