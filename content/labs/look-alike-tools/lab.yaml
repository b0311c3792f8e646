version: 1
id: look-alike-tools
title: Two tools, one description
summary: A letting agent asks about rent and gets a list of repairs. Make two look-alike tools impossible to confuse.
task: '2.1'
points: ['2.1.1', '2.1.2', '2.1.3', '2.1.5', '2.1.6']
core: true
minutes: 8
lesson: descriptions-decide#overlap
brief: |
  A letting agency gives its staff an assistant. On Monday one of them asked whether the tenant of P-1042 owed any
  rent, and was told that nothing was outstanding. The tenant owes £2,150. The assistant had read the *repairs* log.
  Nearly half of last week's look-ups went to the wrong one of these two:

  - `get_records` reads the **maintenance log**: faults that were reported, repair jobs and their status, and
    contractors' visits.
  - `get_information` reads the **rent account**: rent due, payments received, arrears and the deposit.

  Give both a name and a description that say what the tool is for, and where its job ends. Keep all three tools and
  their parameters, by which a renamed tool is recognised. Some unseen requests are graded too, with the original system prompt, so pasting in the ones
  below will not do.
starter:
  system: You help the staff of a letting agency with the properties that they manage.
  tools:
    - name: get_records
      description: Retrieves the records held for a property.
      input_schema:
        type: object
        properties:
          property_id: &property { type: string, description: 'The property id, such as P-1000.' }
          limit: { type: integer, description: The most entries to return. }
        required: [property_id]
    - name: get_information
      description: Retrieves the information held for a property.
      input_schema:
        type: object
        properties:
          property_id: *property
        required: [property_id]
    - name: book_viewing
      description: Books a viewing appointment in the diary, and returns its time.
      input_schema:
        type: object
        properties:
          property_id: *property
        required: [property_id]
  prompts:
    - { text: 'Does the tenant of P-1042 owe any rent?', expected: [get_information] }
    - { text: 'Has the broken boiler at P-2210 been repaired yet?', expected: [get_records] }
    - { text: Show me the record of rent payments for P-3307., expected: [get_information] }
    - { text: I need information on the open repair jobs at P-1180., expected: [get_records] }
    - { text: 'How big a deposit do we hold for P-4051?', expected: [get_information] }
    - { text: Book a viewing of P-5120 for a new applicant., expected: [book_viewing] }
editable: [tools, system]
diagnosis:
  causes:
    - id: overlap
      text: Nothing that the model can read separates the two tools.
      correct: true
      why: It never sees your handlers. It has two names and two sentences, and they mean the same.
    - id: too-many
      text: The assistant holds more tools than it can choose among reliably.
      why: It holds three, and never confuses `book_viewing` with the others. The trouble is with one pair.
    - id: no-examples
      text: The system prompt has no worked examples of routing a request.
      why: Examples would cost tokens on every request, and would teach a difference that the definitions ought to state.
    - id: ambiguous
      text: The staff's requests are too vague to route to one tool.
      why: “Owe any rent” is plain to anyone who knows what the tools do. The model has not been told.
  culprits:
    - id: description
      text: “Retrieves the information held for a property.”
      correct: true
      why: It is as true of the maintenance log as of the rent account, and so is its twin.
    - id: system
      text: “You help the staff of a letting agency with the properties that they manage.”
      why: It sets a role and favours no tool.
    - id: parameter
      text: '`property_id`, which both tools require'
      why: Both do need it. Tools may share an input when their jobs are plainly different.
checks:
  - id: visible
    title: The requests on show reach the right tool
    weight: 2
    kind: visible-routing
    principle: The model chooses by matching the request to each name and description.
    lesson: descriptions-decide#overlap
  - id: unseen
    title: So do requests that you have not seen
    weight: 3
    kind: unseen-routing
    params:
      forceCall: true
      starterSystem: true
      groups:
        - about: about rent and payments
          expected: [get_information]
          prompts:
            - How much rent is owed on P-7714?
            - Did this month's payment come in for P-2093?
            - Pull up the rent arrears for P-6120.
            - When is the next rent due at P-3388?
            - Has the tenant at P-9001 paid?
            - Check the deposit records for P-4476.
        - about: about faults and repairs
          expected: [get_records]
          prompts:
            - Did the plumber fix the leak at P-5531?
            - Give me the details of the last contractor visit to P-8120.
            - Which faults have been reported at P-2745?
            - Is any maintenance still outstanding at P-6604?
            - What is the status of the roof repair at P-1937?
            - Get the details of the repairs done at P-3012.
        - about: for a viewing
          expected: [book_viewing]
          prompts:
            - Arrange a viewing at P-7250.
            - Make an appointment for someone to view P-1666.
    principle: Say what the tool reads, what it returns and which questions it answers, in the words that users would use.
    lesson: descriptions-decide#anatomy
  - id: names
    title: Each name says what its tool reads
    kind: renamed
    params: { roles: [get_records, get_information] }
    principle: The name is read first. A vague one goes on pulling against a good description.
    lesson: descriptions-decide#rename
  - id: described
    title: Each has a new description
    kind: rewritten
    params: { roles: [get_records, get_information] }
    principle: A good name carries the obvious requests. The rest depend on a description of what the tool does and returns.
    lesson: descriptions-decide#anatomy
  - id: boundary
    title: Each description says where its job ends
    kind: boundary-stated
    params: { roles: [get_records, get_information] }
    principle: Between neighbours, say what a tool is not for, or which tool to use instead.
    lesson: descriptions-decide#boundaries
  - id: kept
    title: The same three jobs are covered
    kind: roles-filled
    params: { roles: [get_records, get_information, book_viewing] }
    principle: Removing a rival ends the confusion by ending the feature. Both tools are needed.
    lesson: descriptions-decide#overlap
  - id: own-words
    title: No pasted requests or keyword lists
    kind: own-words
    principle: A description has to serve requests that nobody has typed yet. Copied tests and piles of keywords fit only the ones that you have seen.
    lesson: descriptions-decide#anatomy
hints:
  - Cover the brief and read only the two definitions. Could you tell which one knows about rent?
  - For each tool, write what it reads, what comes back and when to use it. Then put its subject in its name.
  - Try names such as `get_maintenance_log` and `get_rent_account`, and end each description with “For …, use …”.
solution:
  tools.0.name: get_maintenance_log
  tools.0.description: >-
    Reads a property's maintenance log. Use it for questions about reported faults, repair jobs and contractors' visits.
    Returns each job with its status, contractor and dates. For rent, payments or the deposit, use get_rent_account.
  tools.1.name: get_rent_account
  tools.1.description: >-
    Reads a property's rent account. Use it for questions about rent due, payments received, arrears and the deposit.
    Returns the balance and each payment with its date. For faults and repairs, use get_maintenance_log.
explanation:
  question: Why did the model confuse the tools, and why is your change the right first step?
  rubric:
    - Says that the model chooses from names and descriptions, and that these said the same thing.
    - Says that each definition now states its own subject and where its job ends.
    - Says that examples or a router would add cost while leaving the cause in place.
  modelAnswer: >-
    The model sees only names and descriptions, and “records” and “information” of a property are the same thing, so it chose
    on stray words. Each tool now names its subject, says what it returns and points to the other for the rest. That
    removes the cause with a few sentences, where few-shot examples or a router would add tokens or machinery to work
    round it.
debrief: |
  **On the exam**, the guide treats the description as the model's main evidence, so tools that read alike are repaired
  there first. Where the names overlap too, it renames. Anything built around the tools costs more and leaves the cause.

  **Today** Anthropic's advice agrees: give a description three or four sentences at least. In a running system, a
  rename also has to reach your handlers, your permission rules and any prompt that names the tool.
