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
    stem: |-
      A subagent on the Messages API reads field-trial reports, each of which carries a trial number. `identify_trial` turns the number into a site code, which the soil and weather tools need if the report calls for them. This run is typical of one in twelve:

      ```text
      turn 1  get_soil_profile(site: "NORF-1")
          get_weather_history(site: "NORF-1")
      turn 2  summary
      ```

      The real code was NORF-7, and NORF-1 is another farm, so nothing failed. Agronomists say that the look-up must never be skipped. How should you arrange the calls?
    key: [turns]
    why:
      example: That makes a skipped step rarer, and you were asked for a guarantee.
      listed: >-
        `any` requires some call, and the order of the list does not determine which.
      together: >-
        The later calls depend on a result that does not exist until the first has been run and returned.
      turns: >-
        The first step is certain, and the model then has the real code in front of it when it decides what
        else to call. It is the strongest of these, but the model could still pass a wrong code. Only a gate
        in code (task 1.4), such as tools that refuse a code that was never issued, rules that out.
    pivot: Every report has a trial number, and the first step must be certain.
    today: >-
      Several current models refuse forced choices with a 400. On those, offer only the first tool until it
      has run.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]

  - id: trial-report-steps-2
    points: [2.3.8, 2.3.4]
    frame: exam
    difficulty: 3
    scenario: crop-science
    stem: |-
      A subagent on the Messages API reads whatever growers send in. `identify_trial` turns a trial number into a site code, and the soil and weather tools refuse any code that it has not issued. Half of the documents are letters with no trial number, which need only a written summary. This run is typical of one in twelve:

      ```text
      turn 1  get_soil_profile(site: "NORF-1") -> refused
      turn 2  identify_trial(88) -> NORF-7
      turn 3  get_soil_profile(site: "NORF-7") -> ok
      ```

      The prompt says nothing about order. You would like fewer wasted turns. How should you arrange the calls?
    key: [example]
    why:
      example: >-
        The handlers already make a slip harmless, and the model has never been told the order. Guidance
        cuts the waste and leaves letters to be summarised.
      listed: >-
        The order of the list sets no sequence, and `any` would rule out the written summary.
      together: >-
        The later calls need a result that does not exist yet, and letters would be forced into a call as
        well.
      turns: >-
        For every letter, the model would have to invent a trial number. Force a step only when its input is
        sure to be there.
    pivot: >-
      Half of the inputs have nothing to identify, and a slip costs only a turn.
    today: >-
      `auto` works as described. There is also a fourth setting, `none`, and several current models refuse
      `any` and named tools with a 400.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto, exam.modes, exam.force]
