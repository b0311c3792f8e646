title: One tool or three
summary: Three different requests, first against the catch-all and then against a tool for each job.
editable: [tools, prompts]
workspace:
  system: You help the producers at a podcast studio.
  tools:
    - name: process_recording
      description: Processes the recording of an episode and returns the result.
      input_schema:
        type: object
        properties:
          episode: &episode { type: integer, description: The episode's number. }
          mode: { type: string, description: What to do. }
          options: { type: string }
  prompts:
    - { text: Did the minister really say "no new money" in episode 212? }
    - { text: Get me a transcript of episode 198. }
    - { text: Suggest chapters for episode 205. }
steps:
  - label: The catch-all
    note: There is only one tool to choose, so open a request and look at its arguments. Nothing in the definition says what `mode` can be, or where a quotation should go.
    claims:
      - kind: tools-kept
        params: { inputs: [{ tool: process_recording, input: { mode: verify }, valid: true }] }
  - label: Split by job
    note: Each request now has a tool of its own, and a quotation check with no quotation no longer fits the schema.
    edits:
      tools:
        - name: transcribe_episode
          description: Returns the transcript of an episode as timed lines with speakers. Use it when a producer wants the full text.
          input_schema: &by-episode { type: object, properties: { episode: *episode }, required: [episode] }
        - name: suggest_chapters
          description: Suggests chapters for an episode. Returns a title and a start time for each.
          input_schema: *by-episode
        - name: check_quotation
          description: >-
            Checks whether a speaker really said some exact words in an episode. Use it before a quotation is
            published. Returns a verdict with the nearest passage. For the full text, use transcribe_episode.
          input_schema:
            type: object
            properties:
              episode: *episode
              quotation: { type: string, description: The words to be published. }
            required: [episode, quotation]
      prompts.0.expected: [check_quotation]
      prompts.1.expected: [transcribe_episode]
      prompts.2.expected: [suggest_chapters]
    claims:
      - { kind: loop-calls, params: { firstTurnOnly: true } }
      - kind: tools-kept
        params: { inputs: [{ tool: check_quotation, input: { episode: 212 }, valid: false }] }
