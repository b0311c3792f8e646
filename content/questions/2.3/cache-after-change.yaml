options:
  all: The tools, the system prompt and the messages
  messages: The messages and nothing before them
  nothing: None of the three cached parts
  two: The system prompt and the messages

questions:
  - id: cache-after-change-1
    points: [2.3.4]
    frame: today
    difficulty: 3
    scenario: deal-diligence
    stem: >-
      A long conversation has cache breakpoints after its tools, its system prompt and its messages. For the
      next request, the only setting that you alter is `tool_choice`, from `auto` to `none`. Which cached
      parts have to be processed again?
    key: [messages]
    why:
      all: >-
        The definitions are still sent unchanged. Removing them would cost all three.
      messages: >-
        The tools and system prompt are reused, but the conversation is not, and here that may be the
        largest part.
      nothing: >-
        The text is the same, but this setting is part of what the message cache depends on.
      two: >-
        The system prompt's cache survives a change of `tool_choice`. That is the cost of editing the prompt
        itself.
    pivot: Only `tool_choice` changes.
    lesson: large-catalogues#caching
    facts: [api.cache.invalidation, myth.none-cache]
    lab: tool-search-cache

  - id: cache-after-change-2
    points: [2.3.1]
    frame: today
    difficulty: 2
    scenario: deal-diligence
    stem: >-
      A long conversation has cache breakpoints after its tools, its system prompt and its messages. For the
      next request, you correct one word in the description of the first tool. Which cached parts have to be
      processed again?
    key: [all]
    why:
      all: >-
        The cache is a prefix that starts with the tools, so a change there loses everything.
      messages: That is the cost of changing `tool_choice`.
      nothing: The prefix has to match exactly, however small the edit.
      two: >-
        That is the cost of editing the system prompt, which comes after the tools.
    pivot: A tool definition changes.
    lesson: large-catalogues#caching
    facts: [api.cache.invalidation]
    lab: tool-search-cache

  - id: cache-after-change-3
    points: [2.3.1]
    frame: today
    difficulty: 3
    scenario: deal-diligence
    stem: >-
      A long conversation has cache breakpoints after its tools, its system prompt and its messages. In the
      latest turn, the model used tool search and found a deferred tool, which it will now call. Which
      cached parts have to be processed again?
    key: [nothing]
    why:
      all: >-
        That would be the cost of adding the tool to the loaded definitions yourself.
      messages: The earlier messages are unchanged. The discovery is added after them.
      nothing: >-
        A discovered definition joins the conversation at its end, so the existing prefix still matches.
      two: >-
        The system prompt is untouched. That is the cost of editing it.
    pivot: The new tool arrives through tool search.
    lesson: large-catalogues#tool-search
    facts: [api.cache.invalidation, api.tool-search]
    lab: tool-search-cache

  - id: cache-after-change-4
    points: [2.3.4]
    frame: today
    difficulty: 2
    scenario: deal-diligence
    stem: >-
      A long conversation has cache breakpoints after its tools, its system prompt and its messages. For the
      next request, you add a sentence to the end of the system prompt, telling the model which of two tools
      to prefer. Which cached parts have to be processed again?
    key: [two]
    why:
      all: >-
        The sentence is about tools, but their definitions come earlier in the prefix and are unchanged.
      messages: >-
        The sentence lies before the system prompt's breakpoint, so that entry no longer matches.
      nothing: Only text added after the last breakpoint leaves every entry intact.
      two: >-
        A change loses its own part and everything after it. The tools come first, and survive.
    pivot: The system prompt changes.
    lesson: large-catalogues#caching
    facts: [api.cache.invalidation]
    lab: tool-search-cache
