reserve: true
options:
  example: >-
    Describe the order in the prompt with an example, and send each request under `auto`.
  listed: >-
    List `identify_trial` first among the tools, and send each request under `any`.
  together: >-
    Force `identify_trial` on one request, and read all three calls from its response.
  turns: >-
    Force `identify_trial` on the first request, and send its result back under `auto`.

questions:
  - id: trial-report-steps
    points: [2.3.8]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      For each field-trial report, `identify_trial` has to run first. It returns a site code, which the soil
      and weather tools need if the report calls for them. The model sometimes skips it and guesses the
      code. How do you guarantee the order?
    key: [turns]
    why:
      example: That makes a skipped step rarer, and you were asked for a guarantee.
      listed: >-
        `any` requires some call, and the order of the list does not determine which.
      together: >-
        The later calls depend on a result that does not exist until the first has been run and returned.
      turns: >-
        The first step is certain, and the model then has the real code in front of it when it decides what
        else to call.
    today: >-
      Several current models refuse forced choices with a 400. On those, offer only the first tool until it
      has run.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
