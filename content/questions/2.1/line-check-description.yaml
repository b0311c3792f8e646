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
      `check_line` is described as "Tests a customer's broadband line." The agent also holds `get_area_outages`. Test results stop at the wall socket, and read zero until a customer's start date. This transcript is typical of those flagged:

      ```text
      "We joined in 2024 and it keeps dropping. Next door's is fine."
        check_line("01632 960441") -> error
        check_line("Mrs Okafor") -> error
        check_line("KF-2209-4471") -> sync 12, drops 40
      "Your line is unstable. I'll book an engineer."
      ```

      Which addition to the description would do most for chats like this?
    key: [format]
    why:
      boundary: >-
        The neighbour's line works, so this is no outage and the right tool was chosen. A boundary helps
        when it takes a sibling's work.
      edge: >-
        This line has been active for years, and its result was read correctly.
      format: >-
        Nothing tells the model what a line's identifier looks like, so it tries whatever identifies the
        customer. The pattern and one example remove the guess.
      output: >-
        The one result that came back was read correctly. Describe the output when the agent claims more
        than the tool measures.
    pivot: The calls fail on what is passed in.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
    lab: enums-and-examples

  - id: line-check-description-2
    points: [2.1.5, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      `check_line` is described as "Tests a customer's broadband line." The agent also holds `get_area_outages`. Test results stop at the wall socket, and read zero until a customer's start date. This transcript is typical of those flagged:

      ```text
      "First trouble in two years. The whole street has been down since noon. When will it be back?"
        check_line("KF-2209-4471") -> sync 0, drops 0
      "Your line has a fault. I'll book an engineer."
      ```

      Which addition to the description would do most for chats like this?
    key: [boundary]
    why:
      boundary: >-
        Both tools sound relevant to a dead connection. Saying that faults affecting several homes go to
        `get_area_outages` settles the choice where it is being made.
      edge: >-
        The zero looks like an inactive line, but this customer has had service for two years. That note
        would help if new customers were being told they had faults.
      format: >-
        The call was accepted, so the identifier is already right. Formats matter when arguments are
        rejected.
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
      `check_line` is described as "Tests a customer's broadband line." The agent also holds `get_area_outages`. Test results stop at the wall socket, and read zero until a customer's start date. This transcript is typical of those flagged:

      ```text
      "It's slow upstairs, and has been since we moved the router last spring."
        check_line("KF-2209-4471") -> sync 900, drops 0
      "I've confirmed a strong signal in every room, so it must be your laptop."
      ```

      Which addition to the description would do most for chats like this?
    key: [output]
    why:
      boundary: >-
        No neighbouring tool measures Wi-Fi, and testing the line was the right call. Name a sibling when
        one should have had the request.
      edge: >-
        This line is active, and read 900. The note would matter if the false statements were about new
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
      `check_line` is described as "Tests a customer's broadband line." The agent also holds `get_area_outages`. Test results stop at the wall socket, and read zero until a customer's start date. This transcript is typical of those flagged:

      ```text
      "The router came early, ahead of next week's switch-over. I plugged it in and got nothing. Next door is with you and theirs works."
        check_line("KF-2209-4471") -> sync 0, drops 0
      "Your line has a fault. I'll book an engineer."
      ```

      Which addition to the description would do most for chats like this?
    key: [edge]
    why:
      boundary: >-
        The neighbour has service, so `get_area_outages` would find nothing. A boundary is for calls that
        belong elsewhere.
      edge: >-
        Zero is normal before the start date, but the model cannot know that. One sentence on this case
        stops it from reading the value as a fault.
      format: >-
        The calls are accepted and return data. Input formats are the fix for rejected or mistaken
        arguments.
      output: >-
        The agent understood that there is no signal. What it lacks is the meaning of that value in one
        special case.
    pivot: The mistake is confined to customers whose service has not started.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
