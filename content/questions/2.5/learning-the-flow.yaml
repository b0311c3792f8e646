reserve: true
options:
  callers: Grep for the names that the code exports, and read the matches.
  folder: Read that code, then the other files in the same folder.
  glob: Glob for `**/*extend*` to find a place to start.
  grep: Grep for `extend` to find a place to start.
  imports: Read that code, then the modules that it calls into.

questions:
  - id: learning-the-flow
    points: [2.5.8, 2.5.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      An engineer asks what happens, down to the database, when a driver's app posts to `/sessions/extend`. The service has 900 Go files, and the agent has not seen it before. The top of its tree looks like this:

      ```text
      api/handlers1.go … handlers40.go
      core/logic1.go … logic85.go
      store/store1.go … store30.go
      ```

      Routes are registered as literal strings, and the verb is used for nothing else. Which steps should it take? Select two.
    key: [grep, imports]
    why:
      callers: >-
        That leads up to whatever uses the handler. The question runs the other way.
      folder: >-
        The other 39 files hold unrelated handlers, and the logic is in other folders.
      glob: >-
        The files are named after layers, so no path is likely to mention the feature.
      grep: The route is a literal string, and gives an exact place to start.
      imports: >-
        Following the calls from there reads only the code that the request passes through.
    pivot: >-
      File names say nothing, and the question is what the code goes on to do.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: exploring-code#incremental
    facts: [exam.search]

  - id: learning-the-flow-2
    points: [2.5.9, 2.5.6, 2.5.8]
    frame: exam
    difficulty: 3
    scenario: parking-platform
    stem: |-
      An engineer asks what would break if the function that prolongs a parking session took another argument. The service has 900 TypeScript files, and the agent has not seen it before. The top of its tree looks like this:

      ```text
      billing/charge-card.ts
      permits/renew-permit.ts
      zones/find-zone.ts
      ```

      Each operation has a file named in that way, and the team calls this one "extending". Most files declare a class that `extends` another. Which steps should it take? Select two.
    key: [callers, glob]
    why:
      callers: >-
        What would break is whatever uses the function, under any name that it is exported as.
      folder: Callers can be anywhere, and its neighbours need not use it.
      glob: Files are named for their operation, so the path finds it at once.
      grep: The text matches the keyword `extends` in most of 900 files.
      imports: >-
        Those are what the function depends on, and a new argument does not affect them.
    pivot: >-
      File names are meaningful, and the question is what depends on the code.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: exploring-code#wrappers
    facts: [exam.search]
