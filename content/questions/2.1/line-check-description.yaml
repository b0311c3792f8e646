options:
  boundary: Add which requests belong to a neighbouring tool, and name that tool.
  edge: Add how the tool behaves for a line that has not been activated.
  format: Add the form that the identifier takes, with a sample value.
  output: Add which measurements come back, and which are not included.

questions:
  - id: line-check-description-1
    points: [2.1.2]
    frame: exam
    difficulty: 1
    scenario: broadband-desk
    stem: |-
      `check_line` is described as "Tests a customer's broadband line." It is called at the right moments, but a third of calls are rejected:

      ```text
      check_line(line_id: "01632 960441")  rejected
      check_line(line_id: "Mrs Okafor")    rejected
      check_line(line_id: "KF-2209-4471")  ok
      ```

      Which addition to the description addresses this?
    key: [format]
    why:
      boundary: >-
        The tool is being chosen for the right requests. A boundary helps when it takes a sibling's work.
      edge: >-
        These calls fail before any line is tested. An edge case is worth adding when a valid call gives a
        result that the agent misreads.
      format: >-
        Nothing tells the model what a `line_id` looks like, so it tries whatever identifies the customer.
        The pattern and one example remove the guess.
      output: >-
        The rejected calls never produce measurements. Describe the output when the agent expects data that
        the tool does not return.
    pivot: The calls fail on what is passed in.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
    lab: enums-and-examples

  - id: line-check-description-2
    points: [2.1.5, 2.1.2]
    frame: exam
    difficulty: 1
    scenario: broadband-desk
    stem: |-
      `check_line` is described as "Tests a customer's broadband line." Its calls all succeed. However, when a customer writes "the whole street is down, when will it be fixed?", the agent tests that one line and books an engineer. `get_area_outages`, which has the repair time, goes unused.

      Which addition to the description addresses this?
    key: [boundary]
    why:
      boundary: >-
        Both tools sound relevant to a dead connection. Saying that faults affecting several homes go to
        `get_area_outages` settles the choice where it is being made.
      edge: >-
        These are live lines in an outage, not new ones awaiting activation. That note would help if new
        customers were being told they had faults.
      format: >-
        Every call succeeds, so the identifier is already right. Formats matter when arguments are rejected.
      output: >-
        A list of measurements leaves the model to infer that another tool is better, without saying which.
        It is the fix when the right tool's result is over-read.
    pivot: The tool is taking requests that a sibling should get.
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
    lab: negative-boundaries

  - id: line-check-description-3
    points: [2.1.5, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      `check_line` is described as "Tests a customer's broadband line." It is rightly called, with valid input, when established customers report slow speeds. It measures only as far as the wall socket. After a clean result the agent says "I've confirmed that your Wi-Fi signal is strong", which no tool in the system can measure.

      Which addition to the description addresses this?
    key: [output]
    why:
      boundary: >-
        No neighbouring tool measures Wi-Fi, and testing the line was the right call. Name a sibling when
        one should have had the request.
      edge: >-
        These customers have active lines. The note would matter if the false statements were about new
        installations.
      format: >-
        The input is valid on every call. A sample value helps when the model passes the wrong kind of
        identifier.
      output: >-
        The model assumes that a line test covers the whole connection. Saying that it reports speed and
        errors up to the socket, and nothing about Wi-Fi, stops that inference.
    pivot: The agent believes that the result covers something that it does not.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]

  - id: line-check-description-4
    points: [2.1.2]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      `check_line` is described as "Tests a customer's broadband line." The agent calls it for the right requests and reads its fields correctly for most customers. For those whose start date is still ahead, it returns `sync_speed: 0`, and the agent books a repair. There were 140 such visits last month.

      Which addition to the description addresses this?
    key: [edge]
    why:
      boundary: >-
        The stem gives no other tool that should have had these requests. A boundary is for calls that
        belong elsewhere.
      edge: >-
        Zero is normal before the start date, but the model cannot know that. One sentence on this case
        stops it from reading the value as a fault.
      format: >-
        The calls are accepted and return data. Input formats are the fix for rejected or mistaken arguments.
      output: >-
        The agent already knows which fields come back and reads them well. What it lacks is the meaning of
        one value in one special case.
    pivot: The mistake is confined to customers whose service has not started.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
