title: A named tool on every request
summary: The run calls get_journey until it is stopped. Give the second turn a tool_choice of auto.
simulator: request
workspace:
  toolChoices:
    - { type: tool, name: get_journey }
  tools:
    - name: get_journey
      description: Returns the journey on a booking, and how late it was.
      input_schema:
        type: object
        properties:
          booking_ref: { type: string }
    - name: claim_compensation
      description: Claims compensation for a delayed journey.
      input_schema:
        type: object
        properties:
          booking_ref: { type: string }
  prompts:
    - text: Claim compensation for my delayed journey, booking WX4471.
      expected: [get_journey, claim_compensation]
  results:
    get_journey: { content: '{"minutes_late": 47}' }
    claim_compensation: { content: '{"amount": 15.5}' }
