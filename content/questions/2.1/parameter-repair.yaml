options:
  enum: Restrict the parameter to an `enum` of its valid values.
  examples: Add `input_examples` that show complete, valid calls.
  optional: Make the parameter optional, with a default in the handler.
  rename: Rename the parameter so that it says which thing it holds.

questions:
  - id: parameter-repair-1
    points: [2.1.2]
    frame: today
    difficulty: 1
    scenario: rail-tickets
    stem: >-
      `quote_fare` has a string parameter, `railcard_type`. The back end knows six codes. The model always
      understands which card the passenger has, but sends "young person", "16-25" or "Youth" where the code
      is `YNG`. Which change fits best?
    key: [enum]
    why:
      enum: >-
        The schema then lists all six codes, and the model picks one instead of making one up.
      examples: >-
        A few examples would show a few codes and leave the rest to guesswork. They suit inputs whose
        structure is hard to describe.
      optional: >-
        A passenger with a railcard would be quoted the default fare with no error to show for it.
      rename: >-
        The model already knows what the parameter means. It lacks the spellings.
    pivot: The values form a small closed set that the model cannot see.
    lesson: parameters-and-results#enums
    facts: [api.tool.design]
    lab: enums-and-examples

  - id: parameter-repair-2
    points: [2.1.2]
    frame: today
    difficulty: 1
    scenario: rail-tickets
    stem: >-
      `get_booking` has one string parameter, `id`. Passengers' messages contain booking references, ticket
      numbers and account numbers, all of them eight digits long. The model sends whichever comes first.
      Which change fits best?
    key: [rename]
    why:
      enum: >-
        Booking references are an open set, and cannot be listed. An enum suits a few fixed values.
      examples: >-
        One eight-digit sample looks like any other, so it would not show which kind is meant.
      optional: >-
        No default booking makes sense. This suits a setting that most calls need not mention.
      rename: >-
        `booking_reference` says which of the three to send.
    pivot: The model cannot tell which of several identifiers is wanted.
    lesson: parameters-and-results#names
    facts: [api.tool.design]
    lab: enums-and-examples

  - id: parameter-repair-3
    points: [2.1.2]
    frame: today
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      `plan_journey` takes `legs`, an array of objects with a `mode` of `train`, `sleeper` or `bus`, and the fields `seat_number` and `berth_number`, neither of them required. Two sentences of the description explain which goes with which. These calls are typical of the one in six that are rejected:

      ```text
      [{mode: sleeper, seat_number: "12"}]
      [{mode: train}, {mode: bus, seat_number: "4"}]
      ```

      Which change fits best?
    key: [examples]
    why:
      enum: >-
        Every `mode` sent is a valid one, and an array of legs is not a closed set.
      examples: >-
        Whole sample inputs show combinations better than prose does. Each has to satisfy the schema, and
        costs tokens on every request.
      optional: The fields are optional already, which is part of the difficulty.
      rename: >-
        The names are clear. The mistakes are in the structure. Rename a parameter that could mean several
        things.
    pivot: The difficulty is how nested, optional fields fit together.
    lesson: parameters-and-results#examples
    facts: [api.tool.examples]
    lab: enums-and-examples

  - id: parameter-repair-4
    points: [2.1.2]
    frame: today
    difficulty: 2
    scenario: rail-tickets
    stem: >-
      `search_trains` requires a string, `via_station`, which may be any of 2,500 stations. Nine passengers
      in ten do not care which way they go, and for them the model makes up a plausible station, so that the
      fastest trains are left out. When a passenger does name one, it is passed correctly. Which change fits
      best?
    key: [optional]
    why:
      enum: >-
        The invented stations are real ones, so a list of 2,500 would cost tokens and stop none of them.
      examples: >-
        Each example has to satisfy the schema, so every one would show a station being supplied.
      optional: >-
        A required field has to be filled with something. Once it can be left out, the handler can search
        all routes.
      rename: >-
        The model understands the parameter, as its correct calls show. Rename one that could mean several
        things.
    pivot: >-
      The model is obliged to supply a value that most requests do not contain.
    lesson: parameters-and-results#names
    facts: [api.tool.design]
    lab: enums-and-examples
