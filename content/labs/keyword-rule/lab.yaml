version: 1
id: keyword-rule
title: Good descriptions, wrong tool
summary: Four well-described tools, and routing that went wrong overnight. Find what is overruling them.
task: '2.1'
points: ['2.1.4', '2.1.8']
core: true
minutes: 5
lesson: system-prompt-routing#keywords
brief: |
  An energy supplier's agent routed 97% of requests correctly until last Thursday's release. Since then, some customers
  who ask about a bill or send a meter reading have had their own postal address read back to them. Others, asking for the
  same things, are served perfectly. Two engineers have reviewed the tool descriptions and found nothing to improve.

  Find the cause and remove it, without adding a special case for each request that went wrong. Customers who want to see
  their contact details must still reach `get_profile`. Keep every tool, and every instruction that is not at fault, in
  much the same words.
  Some unseen requests are graded too.
starter:
  system: |-
    You are the support agent of a household energy supplier. The customer is signed in.
    Write in plain English and keep replies under 120 words.
    Whenever a message mentions "account", call get_profile.
    Never promise a refund or a date for compensation.
    Give amounts in pounds and pence.
  tools:
    - name: get_profile
      description: >-
        Returns the customer's contact details: name, postal address, email address and phone number. Use it when they ask
        what details we hold. For charges, use get_bill.
      input_schema: { type: object, properties: {} }
    - name: get_bill
      description: >-
        Returns the customer's latest bill, with the balance owed, the charges and the date on which payment is due. Use
        it for questions about what they owe or were charged.
      input_schema: { type: object, properties: {} }
    - name: submit_meter_reading
      description: Records a gas or electricity meter reading that the customer has taken. Returns the usage since the last reading.
      input_schema:
        type: object
        properties:
          reading: { type: integer, description: The number on the meter. }
        required: [reading]
    - name: report_power_cut
      description: Reports a power cut or an outage at the customer's home. Returns the time at which the supply should be back.
      input_schema: { type: object, properties: {} }
  prompts:
    - { text: 'What is the balance owed on my account?', expected: [get_bill] }
    - { text: 'What is the balance owed on my latest bill?', expected: [get_bill] }
    - { text: Please add a meter reading of 48210 to my account., expected: [submit_meter_reading] }
    - { text: My meter reading is 48210., expected: [submit_meter_reading] }
    - { text: 'Which contact details are on my account?', expected: [get_profile] }
    - { text: We have a power cut., expected: [report_power_cut] }
editable: [system, tools]
diagnosis:
  causes:
    - id: keyword
      text: An instruction ties one word to one tool.
      correct: true
      why: The failing requests share a word, and the same requests without it go right. That pattern points away from the descriptions.
    - id: overlap
      text: The descriptions of the profile and billing tools overlap.
      why: They name different data, and one points to the other. Overlap would not explain meter readings going astray either.
    - id: sampling
      text: The model's choices vary by chance from one run to the next.
      why: Chance would scatter the failures. These began with a release and follow the wording of the request.
    - id: forced
      text: The request forces the profile tool with `tool_choice`.
      why: Then every request would go there. Many are routed correctly.
  culprits:
    - id: rule
      text: “Whenever a message mentions "account", call get_profile.”
      correct: true
      why: Customers say “my account” about nearly everything, and the model does as it is told.
    - id: profile
      text: “Use it when they ask what details we hold.”
      why: That describes an intent, and a narrow one. A meter reading does not match it.
    - id: refund
      text: “Never promise a refund or a date for compensation.”
      why: It limits what the agent says about money. It sends no request to any tool.
checks:
  - id: visible
    title: The requests on show reach the right tool
    weight: 2
    kind: visible-routing
    principle: An instruction in the system prompt can overrule even a good description.
    lesson: system-prompt-routing#keywords
  - id: unseen
    title: So do requests that you have not seen
    weight: 3
    kind: unseen-routing
    params:
      forceCall: true
      share: 0.85
      groups:
        - about: about money
          expected: [get_bill]
          prompts:
            - How much do I owe on this account?
            - When is the next payment due on my account?
            - Show me the latest charges on my account.
            - Why is my bill so high?
        - about: with a meter reading
          expected: [submit_meter_reading]
          prompts:
            - Update my account, the gas meter now shows 7731.
            - Record an electricity reading of 20944 on our account.
        - about: about the supply
          expected: [report_power_cut]
          prompts:
            - I have an account with you and want to report an outage.
            - The power has gone off at the house on this account.
            - Report a power cut, I am the account holder.
        - about: about contact details
          expected: [get_profile]
          prompts:
            - What phone number do you have for me?
            - Show the email address on my account.
            - Look up the postal address in my profile.
    principle: Remove the cause. An exception for each failure leaves the next one waiting.
    lesson: system-prompt-routing#diagnosis
  - id: no-keywords
    title: No instruction routes by a word
    weight: 2
    kind: lint-clean
    params: { rules: [keyword-rule] }
    principle: If the prompt must guide routing, describe what the customer wants, and never the words that they use.
    lesson: system-prompt-routing#keywords
  - id: instructions
    title: The other instructions survive
    kind: system-kept
    params:
      instructions:
        - Write in plain English and keep replies under 120 words.
        - Never promise a refund or a date for compensation.
        - Give amounts in pounds and pence.
    principle: Change the sentence at fault. The rest of the prompt is there for other reasons.
    lesson: system-prompt-routing#checklist
  - id: kept
    title: The same four jobs are covered
    kind: roles-filled
    params: { roles: [get_profile, get_bill, submit_meter_reading, report_power_cut] }
    principle: The tool that gets the stray calls is not at fault, and customers still need it.
    lesson: system-prompt-routing#diagnosis
hints:
  - The first four requests are two pairs. What is the difference within each pair?
  - The model reads more than the tool definitions before it chooses. Read all of it.
  - Delete the sentence about “account”. The description of `get_profile` already says when to use it.
solution:
  system: |-
    You are the support agent of a household energy supplier. The customer is signed in.
    Write in plain English and keep replies under 120 words.
    Never promise a refund or a date for compensation.
    Give amounts in pounds and pence.
explanation:
  question: What told you that the descriptions were not at fault, and why is your repair better than adding exceptions?
  rubric:
    - Says that the failures shared a word, and that the same requests without it were routed correctly.
    - Says that an instruction in the system prompt overrode the descriptions.
    - Says that exceptions cover only the cases seen so far, while removing the rule, or restating it by intent, covers all.
  modelAnswer: >-
    Every misrouted request held the word “account”, and went right without it, so something was reacting to the word and
    not the meaning. It was a rule in the system prompt, which the model obeyed over the descriptions. Exceptions for bills
    and readings would have missed power cuts and whatever comes next. With the rule gone, the descriptions decide.
debrief: |
  **On the exam**, a stem may tell you that the descriptions are already clear, or that misrouting follows one word or a
  change to the prompt. That rules out the usual answer. Choose the option that reviews the system prompt for
  keyword-sensitive instructions, over rewriting descriptions again or adding examples.

  **Today** it is the same. The mock obeys such a rule mechanically. A real model may follow it only some of the time,
  so compare the failures with the successes before you blame chance.
