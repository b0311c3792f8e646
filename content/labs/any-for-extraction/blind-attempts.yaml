# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: any, prompt untouched
  edits:
    toolChoices.0:
      type: any
- name: any with a single call, chatty prompt
  edits:
    toolChoices.0:
      type: any
      disable_parallel_tool_use: true
    system: You'll be handed paperwork from our suppliers, one piece at a time. Have a look at what sort of thing it is and
      pick whichever tool suits it. Some scans are a bit battered, so just do your best with what you can read, as there's
      no one around to ask.
- name: any with a routing table
  edits:
    toolChoices.0:
      type: any
    system: |
      Role: ledger intake
      Routing:
      - bill -> extract_invoice
      - goods received -> extract_delivery_note
      - price offer -> extract_quotation
      Unreadable number: pass UNKNOWN, never invent one.
