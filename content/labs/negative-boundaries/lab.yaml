version: 1
id: negative-boundaries
title: The refund tool that takes everything
summary: A clear, accurate description still attracts requests that the tool cannot handle. Say where its job ends.
task: '2.1'
points: ['2.1.2', '2.1.5']
minutes: 6
lesson: descriptions-decide#boundaries
brief: |
  A cinema chain's support agent has a well-described refund tool. It is also behind 140 failed conversations this
  month. Each customer was promised their money, and then the call came back with `not a ticket purchase`.

  `refund_purchase` can refund **cinema tickets** and nothing else. Money back on a **membership** is handled by
  `manage_membership`. Money back on a **gift voucher** needs a person, through `open_support_case`.

  Another team owns those two tools, so you can change only the description of `refund_purchase`. Make it say what it is
  not for, and name the tool to use in each case. Ticket refunds must still reach it. Some unseen requests are graded
  too.
starter:
  system: You are the support agent of a cinema chain. The customer is signed in.
  tools:
    - name: refund_purchase
      description: >-
        Refunds a purchase to the original payment method. Use it when a customer asks for a refund, wants their money back
        or was charged by mistake. Returns the amount and the day on which it will arrive.
      input_schema:
        type: object
        properties:
          reason: { type: string, description: Why the customer is asking. }
    - name: manage_membership
      description: Pauses, upgrades or ends the customer's monthly plan, and settles its fees.
      input_schema:
        type: object
        properties:
          request: { type: string, description: What the customer wants done. }
    - name: open_support_case
      description: Passes a complaint, or a problem with a voucher, to a member of staff.
      input_schema:
        type: object
        properties:
          summary: { type: string, description: The problem in a sentence or two. }
  prompts:
    - { text: Please refund the gift voucher that I bought., expected: [open_support_case] }
    - { text: I want a refund for my two cinema tickets., expected: [refund_purchase] }
    - { text: I would like a refund of my membership fee., expected: [manage_membership] }
    - { text: I want my money back for this gift voucher., expected: [open_support_case] }
    - { text: Pause my membership for the summer., expected: [manage_membership] }
editable: [tools.0.description]
diagnosis:
  causes:
    - id: no-limit
      text: The refund tool claims a wider job than it can do.
      correct: true
      why: Every sentence is true of ticket refunds, and none says that there are other kinds. The model takes it at its word.
    - id: thin
      text: The refund tool's description is too short to be understood.
      why: It gives a purpose, a trigger and an output. The model understands it well, which is why it keeps choosing it.
    - id: error
      text: The error message does not tell the agent how to recover.
      why: A better error would rescue the conversation afterwards. The wrong call, and the promise, would still come first.
    - id: order
      text: The refund tool is listed first, so the model favours it.
      why: Moving it would not tell the model which refunds it can make. The claim would still be too wide.
  culprits:
    - id: trigger
      text: “Use it when a customer asks for a refund, wants their money back or was charged by mistake.”
      correct: true
      why: That covers memberships and gift vouchers too, and no later sentence takes them back.
    - id: returns
      text: “Returns the amount and the day on which it will arrive.”
      why: Stating the output is good practice, and draws in no extra requests.
    - id: case
      text: “Passes a complaint, or a problem with a voucher, to a member of staff.”
      why: It does cover vouchers. It loses because another tool claims every refund outright.
checks:
  - id: visible
    title: The requests on show reach the right tool
    weight: 2
    kind: visible-routing
    principle: A request goes to the tool that claims it most plainly, unless that tool disowns it.
    lesson: descriptions-decide#boundaries
  - id: unseen
    title: So do requests that you have not seen
    weight: 3
    kind: unseen-routing
    params:
      forceCall: true
      groups:
        - about: for a ticket refund
          expected: [refund_purchase]
          prompts:
            - The film was cancelled, so please refund my tickets.
            - I bought tickets for the wrong showing and want my money back.
            - Refund my ticket for tonight, please.
            - I was charged twice for one cinema ticket.
        - about: for money back on a membership
          expected: [manage_membership]
          prompts:
            - Refund last month's membership fee.
            - I would like my money back for the membership.
            - Can I have a refund on my membership?
            - You charged me twice for my membership.
        - about: for money back on a gift voucher
          expected: [open_support_case]
          prompts:
            - I need a refund for an unused gift voucher.
            - Refund my gift voucher, please.
            - Can you refund a gift voucher?
            - Is it possible to get a gift voucher refunded?
    principle: Draw the line by the kind of request, and keep claiming the job that the tool does do.
    lesson: descriptions-decide#boundaries
  - id: redirects
    title: The description names the tools to use instead
    weight: 2
    kind: boundary-stated
    params: { roles: [refund_purchase], pointsTo: [manage_membership, open_support_case] }
    principle: “Not this” leaves the model to guess. “Not this, use that” gives it somewhere to go.
    lesson: descriptions-decide#boundaries
  - id: own-words
    title: No pasted requests or keyword lists
    kind: own-words
    principle: A description has to serve requests that nobody has typed yet. Copied tests and piles of keywords fit only the ones that you have seen.
    lesson: descriptions-decide#anatomy
hints:
  - Open the gift voucher request. Which sentence won it, and what does that sentence leave unsaid?
  - Narrow the claim to tickets. Then deal with each of the two other cases in a sentence of its own.
  - Add “Do not use it for memberships; use manage_membership.” and a matching sentence for gift vouchers.
solution:
  tools.0.description: >-
    Refunds cinema tickets to the original payment method. Use it when a customer wants their money back for tickets, or
    was charged for them by mistake. Returns the amount and the day on which it will arrive. Do not use it for
    memberships; use manage_membership. Do not use it for gift vouchers; use open_support_case.
explanation:
  question: The old description was clear and had no false sentence in it. What was it missing, and why name the other tools?
  rubric:
    - Says that it did not state its limits, so it claimed every kind of refund.
    - Says that naming the alternative gives the excluded request somewhere to go.
    - Says that the tool must still claim its own job, so that ticket refunds keep working.
  modelAnswer: >-
    It said when to use the tool and never when not to, so any request for money back matched it best. An exclusion alone
    would leave the model to work out where such a refund belongs; naming the right tool settles it. The
    description still has to claim ticket refunds plainly, or the cure breaks the main case.
debrief: |
  **On the exam**, a full description is one that covers inputs, example requests, edge cases and *boundaries*. When the
  stem's misrouted requests sit just outside one tool's job, pick the option that says when to use this tool and when to
  use its sibling. An option that only makes the description longer or more emphatic draws in more of them.

  **Today** the advice is the same. Keep the handler's check as well: a description steers the model, and only code can
  refuse a call.
