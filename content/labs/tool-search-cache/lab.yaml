version: 1
id: tool-search-cache
title: A long tail of tools, and a cold cache
summary: Defer the rarely used tools, keep them within reach, and keep the prompt cache warm.
task: "2.3"
points: ["2.3.1"]
frame: today
minutes: 8
noTyping: true
lesson: large-catalogues#tool-search
simulator: request
brief: |
  A hotel's guest assistant has twelve tools, and gains a few more each month. Three of them handle nine
  conversations in ten: `find_booking`, `check_availability` and `cancel_booking`.

  The team first tried sending a different subset of tools with each request, and the cache hit rate fell to
  nothing. Yesterday they went back to one fixed list and marked the nine rare tools `defer_loading`. Now every
  request is a 400.

  Finish the job without removing a tool:

  - The three busy tools stay loaded, and the definitions loaded at the start take at most 900 tokens.
  - The model can still reach the rare tools, through a tool search tool.
  - A new conversation reads the loaded definitions from the cache.
starter:
  system: You help the guests of a hotel.
  tools:
    - name: find_booking
      description: &find_booking >-
        Finds a guest's hotel booking by its reference and returns the dates, room type, rate, guest name and
        payment status. Use it first whenever a guest asks about an existing stay, because most other tools need
        the details that it returns. It reads one booking and changes nothing. It returns an empty result when
        the reference is unknown, and an error when the reservation system cannot be reached. References are
        printed at the top of the confirmation email.
      input_schema: &by-booking
        type: object
        properties:
          booking_ref: { type: string, description: "The booking reference, such as BK-1001." }
        required: [booking_ref]
    - name: check_availability
      description: &check_availability >-
        Checks which rooms are free on a given night and returns each room type with its nightly rate, its number
        of beds and its cancellation terms. Use it when a guest wants a new stay or an extra night. It holds no
        room and takes no payment, so the answer can be out of date within minutes at busy times. It covers the
        next eighteen months, and returns an empty list when the hotel is full. Rates include tax and breakfast.
      input_schema: &by-date
        type: object
        properties:
          date: { type: string, description: "The night to check, as YYYY-MM-DD." }
        required: [date]
    - name: cancel_booking
      description: &cancel_booking >-
        Cancels a guest's hotel booking and returns the cancellation fee, if there is one, and the amount that
        will be refunded to the original card. Use it only after the guest has confirmed that they want to
        cancel. It cannot be undone, and the room goes back on sale at once. It refuses a stay that has already
        begun, which the duty manager must handle. The guest receives a confirmation by email within a few
        minutes.
      input_schema: *by-booking
    - &report_lost_property
      name: report_lost_property
      description: Reports an item that a guest lost or left behind, so that housekeeping can search for it.
      input_schema: *by-booking
      defer_loading: true
    - &book_airport_transfer
      name: book_airport_transfer
      description: Books a taxi transfer between the hotel and the airport for a guest's arrival or departure.
      input_schema: *by-booking
      defer_loading: true
    - &issue_vat_invoice
      name: issue_vat_invoice
      description: Issues a VAT invoice for a completed stay and emails it to the guest.
      input_schema: *by-booking
      defer_loading: true
    - &reserve_parking
      name: reserve_parking
      description: Reserves a space in the hotel car park for the nights of a stay.
      input_schema: *by-booking
      defer_loading: true
    - &request_cot
      name: request_cot
      description: Asks housekeeping to put a baby's cot in the room before arrival.
      input_schema: *by-booking
      defer_loading: true
    - &book_spa_treatment
      name: book_spa_treatment
      description: Books a massage or another spa treatment during a stay.
      input_schema: *by-booking
      defer_loading: true
    - &register_pet
      name: register_pet
      description: Registers a dog or other pet for a stay and adds the cleaning charge.
      input_schema: *by-booking
      defer_loading: true
    - &request_late_checkout
      name: request_late_checkout
      description: Asks reception to let a guest keep the room until the afternoon of departure.
      input_schema: *by-booking
      defer_loading: true
    - name: add_loyalty_points
      description: &add_loyalty_points Credits missing loyalty points for a past stay to the guest's account.
      input_schema: *by-booking
      defer_loading: true
      cache_control: { type: ephemeral }
  prompts:
    - text: Book a taxi transfer to the airport for BK-4410.
      expected: [book_airport_transfer]
    - text: Cancel my booking BK-2093.
      expected: [cancel_booking]
    - text: Please issue a VAT invoice for BK-7718.
      expected: [issue_vat_invoice]
  results:
    book_airport_transfer: { content: '{"pickup": "07:30", "fare": 38}' }
    cancel_booking: { content: '{"fee": 0, "refund": 240}' }
    issue_vat_invoice: { content: '{"sent": true}' }
editable: [tools]
diagnosis:
  causes:
    - id: deferred-breakpoint
      text: The cache breakpoint is on a tool that is now deferred.
      correct: true
      why: A deferred tool is outside the cached prefix, so it cannot mark the end of that prefix.
    - id: too-many
      text: Too many of the tools are deferred.
      why: Up to 10,000 may be deferred, provided that at least one is not.
    - id: incompatible
      text: Deferred loading and prompt caching cannot be used in one request.
      why: They are designed to work together. The one restriction is that no tool may carry both settings.
  culprits:
    - id: last-tool
      text: "`cache_control` on `add_loyalty_points`"
      correct: true
      why: It was right while that tool was the last one loaded.
    - id: first-deferred
      text: "`defer_loading` on `report_lost_property`"
      why: That tool is rarely used, so deferring it is sound.
    - id: long-description
      text: The long description of `find_booking`
      why: A full description helps selection, and costs little once it is cached.
checks:
  - id: accepted
    title: The API accepts the request
    kind: request-accepted
    principle: One tool cannot have both `defer_loading` and `cache_control`.
    lesson: large-catalogues#tool-search
  - id: busy-loaded
    title: The three busy tools are loaded
    kind: tool-flag
    params: { tools: [find_booking, check_availability, cancel_booking], flag: defer_loading, on: false }
    principle: A search is an extra step, so keep the tools that most conversations need in view.
    lesson: large-catalogues#tool-search
  - id: budget
    title: The loaded definitions fit the budget
    kind: loaded-tokens
    params: { atMost: 900 }
    principle: Cached definitions cost less, but they still fill the context and compete for selection.
    lesson: roster-size#count
  - id: kept
    title: No tool has been removed
    weight: 0.5
    kind: tools-kept
    principle: Deferring keeps a capability that deleting would lose.
    lesson: large-catalogues#tool-search
  - id: reachable
    title: Rare tools are found and called
    weight: 2
    kind: loop-calls
    params:
      prompts:
        - text: Reserve a parking space for BK-3302.
          expected: [reserve_parking]
    principle: The model cannot see a deferred tool until a search tool finds it.
    lesson: large-catalogues#tool-search
  - id: cached
    title: A new conversation reads the definitions from the cache
    weight: 2
    kind: cache-reuse
    principle: Put the breakpoint on the last loaded tool. What a search finds is added later, and leaves that prefix alone.
    lesson: large-catalogues#caching
hints:
  - Clear the 400 first. Then run the airport transfer, and see what the model has to work with.
  - Deferred tools need something that can find them. A breakpoint caches everything up to and including its own tool.
  - Turn on tool search, and move the cache breakpoint from `add_loyalty_points` to `cancel_booking`.
solution:
  tools:
    - { type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25 }
    - { name: find_booking, description: *find_booking, input_schema: *by-booking }
    - { name: check_availability, description: *check_availability, input_schema: *by-date }
    - { name: cancel_booking, description: *cancel_booking, input_schema: *by-booking, cache_control: { type: ephemeral } }
    - *report_lost_property
    - *book_airport_transfer
    - *issue_vat_invoice
    - *reserve_parking
    - *request_cot
    - *book_spa_treatment
    - *register_pet
    - *request_late_checkout
    - { name: add_loyalty_points, description: *add_loyalty_points, input_schema: *by-booking, defer_loading: true }
explanation:
  question: Why does tool search keep the cache, when sending a different subset of tools with each request did not?
  rubric:
    - Says that tool definitions come first in the cached prefix, so changing them loses every layer.
    - Says that deferred tools are outside the prefix, and join the conversation when they are found.
    - Says that the breakpoint belongs on the last tool that is loaded.
  modelAnswer: >-
    The prefix starts with the tool definitions, so a different list is a different prefix and nothing can be read.
    With tool search the loaded list never changes. Deferred definitions are added to the conversation when a search
    finds them, after the breakpoint on the last loaded tool, so the cached part stays the same.
debrief: |
  **On the exam**, the remedy for too many tools is to give each agent only the few that its role needs. Answer
  on that basis.

  **Today**, tool search is a second remedy, for one agent that really does need a long list. Anthropic suggests it
  from about ten tools or 10,000 tokens of definitions. It limits what the model reads, not what it may do: every
  deferred tool can still be found and called.
