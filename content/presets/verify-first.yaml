title: Force a step, then let go
summary: The first turn must verify the caller and later turns are free. Follow it in the trace, then delete the second turn's tool_choice.
order: 7
workspace:
  system: You are the telephone assistant of a small bank.
  toolChoices:
    - { type: tool, name: verify_caller }
    - { type: auto }
  tools:
    - name: verify_caller
      description: >-
        Confirms a caller's identity from their email address. Returns whether they are verified. Call it before
        any tool that reads or changes an account. It does not return account data.
      input_schema:
        type: object
        properties:
          email: { type: string, format: email, description: The caller's email address. }
        required: [email]
    - name: freeze_card
      description: >-
        Freezes the caller's debit card so that no payment goes through. Returns the time of the freeze. Use it
        when a card is lost or stolen. It does not report balances; use get_balance for that.
      input_schema: { type: object, properties: {} }
    - name: get_balance
      description: >-
        Reads the balance of the caller's current account. Returns the amount available in pounds. Use it when
        someone asks how much money they have. It does not block cards; use freeze_card for that.
      input_schema: { type: object, properties: {} }
  prompts:
    - { text: "This is sam@example.com. My debit card was stolen, please freeze it.", expected: [verify_caller] }
    - { text: "I am ida@example.com. What is my account balance?", expected: [verify_caller] }
  results:
    verify_caller: { content: '{"verified":true}' }
    freeze_card: { content: '{"frozen_at":"09:41"}' }
    get_balance:
      content: '{"errorCategory":"transient","isRetryable":true,"message":"The ledger timed out. Try again."}'
      isError: true
