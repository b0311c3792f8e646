options:
  any-all: Set `tool_choice` to `any` on every request that is made.
  auto-all: Set `tool_choice` to `auto` on every request that is made.
  every: Name `find_order` in `tool_choice` on every request that is made.
  first-only: >-
    Name `find_order` in `tool_choice` on the first request, then use `auto`.

questions:
  - id: first-step-order-1
    points: [2.3.8]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Damage reports arrive from a form with a required order number. The agent holds `find_order`, `book_collection` and `issue_refund`, and ends each case by writing to the customer. Its prompt says, in capitals, to check the order before acting. A month of runs:

      | Run | Share |
      | --- | --- |
      | `find_order`, then an action, then a reply | 81% |
      | `find_order`, then a reply | 12% |
      | `book_collection`, then a reply | 7% |

      In the last group, vans were sent for goods bought from other shops. How should the loop be configured?
    key: [first-only]
    why:
      any-all: >-
        The first call could still be the collection, and the agent could never give its written reply.
      auto-all: >-
        This leaves the order of steps to the model, which is how the 7% arise despite the capitals.
      every: >-
        Each response would be another `find_order` call, so the run could never move on.
      first-only: >-
        The first turn is guaranteed, and later turns are free to use other tools and to finish in text.
        Forcing ensures only that the lookup is made. Where a wrong step costs money, the guide's answer
        (task 1.4) is a gate in code that refuses the action until the order is confirmed, so prefer that if
        it is offered.
    pivot: One known tool must come first, and the rest is open.
    today: >-
      Several current models refuse forced choices, and the Agent SDK has no `tool_choice`. Offering only
      the first tool, or gating the others in code, keeps the order there.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
    lab: force-then-release

  - id: first-step-order-2
    points: [2.3.4]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Messages arrive from the website's chat window. The agent holds `find_order`, `book_collection` and `issue_refund`, and the last two refuse an order that has not been looked up. A manager wants more chats to begin with a lookup. A month of opening messages:

      | Messages | Share |
      | --- | --- |
      | give an order number | 38% |
      | mention an order, with no number | 34% |
      | general, such as "do you deliver here?" | 28% |

      `find_order` takes an order number and nothing else. How should the loop be configured?
    key: [auto-all]
    why:
      any-all: >-
        The agent could never ask for the number or answer in words. It suits a job in which every turn must
        be an action.
      auto-all: >-
        The model has to be free to choose between speaking and calling on each turn.
      every: >-
        The agent could do nothing except look up orders. That suits single requests with no loop.
      first-only: >-
        With no order number to hand, a forced call has to invent one. Force a step only when its inputs are
        sure to be there.
    pivot: The right first move is often a question or a plain answer.
    today: >-
      `auto` works as described. There is also a fourth setting, `none`, and several current models refuse
      `any` and named tools with a 400.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto, exam.modes, exam.force]
    lab: force-then-release

  - id: first-step-order-3
    points: [2.3.9]
    frame: exam
    difficulty: 3
    scenario: furniture-returns
    stem: |-
      An overnight job works through carriers' exception notices, and its code discards any text. The agent holds `find_order`, `trace_parcel` and `close_case`, which ends the loop. Notices without an order number need a trace first, and duplicates need only closing. A month of runs:

      | Run | Share |
      | --- | --- |
      | ended with `close_case` | 91% |
      | stalled on a paragraph, first turn | 3% |
      | stalled on a paragraph, later turn | 6% |

      How should the loop be configured?
    key: [any-all]
    why:
      any-all: >-
        Each turn has to be an action and the model picks which. Since finishing is itself a tool, the loop
        can still end.
      auto-all: >-
        This is the setting that allows the stalls. It is right when a person reads the replies.
      every: >-
        The model could never reach `close_case`. Naming a tool every time suits single requests with no
        loop.
      first-only: >-
        Not every notice should start there, and the later turns could still be prose.
    pivot: Every turn must be some call, and a tool ends the loop.
    today: >-
      Several current models refuse `any` with a 400. On those, use `auto` and have the loop answer a prose
      turn by asking for a call.
    lesson: tool-choice#any
    facts: [api.tool-choice.any, exam.force]
    lab: any-for-extraction

  - id: first-step-order-4
    points: [2.3.4, 2.3.8]
    frame: exam
    difficulty: 3
    scenario: furniture-returns
    stem: |-
      A batch job sends one request for each returns email, all of which quote an order number. It stores the arguments of a `find_order` call as its extracted data, and sends no results back. To share code with the chat agent, it offers all of that agent's tools. A month of responses:

      | Response | Share |
      | --- | --- |
      | a call to `find_order` | 88% |
      | a call to another tool | 8% |
      | text alone | 4% |

      Only the first kind is of any use. How should the job's requests be configured?
    key: [every]
    why:
      any-all: An email about a late van could produce a call to a different tool.
      auto-all: >-
        This allows both prose and other tools. It is right for the chat agent, which has to choose.
      every: >-
        Forcing on every request traps a loop, but there is no loop here. Each independent request needs
        exactly this call.
      first-only: >-
        There are no later turns to release, and every email after the first would be left to `auto`.
    pivot: Each request stands alone and must yield the same tool's call.
    today: >-
      Several current models refuse a named tool with a 400. Structured output is the direct way to get
      fixed JSON from them.
    lesson: tool-choice#modes
    facts: [api.tool-choice.tool, exam.force]
