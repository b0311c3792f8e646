title: The word “room”
summary: The tools stay the same throughout. Only one line of the system prompt changes.
editable: [system, tools, prompts]
workspace:
  system: |-
    You are the guest assistant at the Marlowe Hotel. Be brief and warm.
    Whenever a guest mentions their room, use get_reservation.
  tools:
    - name: get_reservation
      description: Returns what a guest has booked, with the dates, rate, view and bed type. Use it for questions about the booking or check-out.
      input_schema: &no-input { type: object, properties: {} }
    - name: report_fault
      description: Reports something broken to maintenance, such as a cold shower, a leak, a dead light or faulty heating. Use it when something does not work.
      input_schema: *no-input
    - name: order_room_service
      description: Orders food or drink from the kitchen, such as a sandwich, breakfast or coffee. Use it when a guest wants something to eat or drink sent up.
      input_schema: *no-input
  prompts:
    - { text: "The shower is cold, can someone fix it?", expected: [report_fault] }
    - { text: "The shower in my room is cold, can someone fix it?", expected: [report_fault] }
    - { text: Send a sandwich to my room., expected: [order_room_service] }
    - { text: Does the room I booked have a sea view?, expected: [get_reservation] }
steps:
  - label: With the rule
    note: The first two guests have the same problem. Three extra words send the second to the wrong tool.
    claims:
      - kind: loop-calls
        params: { firstTurnOnly: true }
        passes: false
        shows: ['called get_reservation; it needs report_fault']
  - label: Say what was meant
    note: All four are right, including the sea view that the rule was written for. Try writing a rule of your own that breaks the sandwich.
    edits:
      system: |-
        You are the guest assistant at the Marlowe Hotel. Be brief and warm.
        Never guess dates, rates or what a booking includes.
    claims: [{ kind: loop-calls, params: { firstTurnOnly: true } }]
