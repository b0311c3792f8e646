reserve: true
options:
  glob: Glob for `**/*extend*` to find the code that is involved.
  grep: Grep for the route `/sessions/extend` to find its handler.
  imports: Read the handler, then the modules that it calls into.
  packages: Read each package in turn, to get an overview first.
  tests: Run the whole test suite to see which modules get loaded.

questions:
  - id: learning-the-flow
    points: [2.5.8, 2.5.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      An engineer asks what happens when a driver's app posts to `/sessions/extend`. The service has 900
      files, named after layers such as `handlers2.go` and `store.go`, and the agent has not seen it before.
      Which steps should it take? Select two.
    key: [grep, imports]
    why:
      glob: >-
        The files are named after layers, so no path is likely to mention the feature.
      grep: The route is a literal string, and gives an exact place to start.
      imports: >-
        Following the calls from there reads only the code that the request passes through.
      packages: >-
        An overview of 900 files would fill the context with code that this request never touches.
      tests: The whole suite loads nearly everything, and singles out no path.
    lesson: exploring-code#incremental
    facts: [exam.search]
