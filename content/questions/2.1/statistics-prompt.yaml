options:
  conflicts: >-
    "When a figure is disputed, confirm it with a web search."
  filings: >-
    "Whenever a company is named, start from the filings."
  prices: >-
    "For anything involving prices, go to the warehouse."
  units: >-
    "Questions about the latest position need the news."

questions:
  - id: statistics-prompt
    points: [2.1.4, 2.1.8]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: |-
      A subagent has tools for the warehouse of market data, regulatory filings, news and web search. With no system prompt it routes 96% of a test set correctly. With the prompt, which has four routing lines, these are typical:

      ```text
      "What did the consultation say on the price cap?"
        warehouse  wrong, should be filings
      "Summarise today's coverage of price protests"
        warehouse  wrong, should be news
      "What did Northgate tell the regulator in May?"
        filings  right
      ```

      Which line should you rewrite first?
    key: [prices]
    why:
      conflicts: Nothing was disputed, and no call went to web search.
      filings: >-
        This is a keyword rule too, but the one request that names a company was routed correctly.
      prices: >-
        Both misses contain "price" and are about documents. The line routes on that word, and should say
        instead that the warehouse is for numerical series.
      units: >-
        This line points the second request at the right tool. It lost to a broader rule, so that rule is
        the one to change.
    pivot: >-
      The misses share a topic word, and both land in the same tool.
    lesson: system-prompt-routing#keywords
    lab: keyword-rule
    preset: question-statistics-prompt

  - id: statistics-prompt-2
    points: [2.1.4, 2.1.8]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: |-
      A subagent has tools for the warehouse of market data, regulatory filings, news and web search. With no system prompt it routes 96% of a test set correctly. With the prompt, which has four routing lines, these are typical:

      ```text
      "Chart Northgate's hourly output for March"
        filings  wrong, should be warehouse
      "What is the latest gossip on Solway Power?"
        filings  wrong, should be news
      "What was the mean peak price in 2025?"
        warehouse  right
      ```

      Which line should you rewrite first?
    key: [filings]
    why:
      conflicts: Nothing was disputed, and no call went to web search.
      filings: >-
        The misses have only a company's name in common, and both went where this line sends them. It should
        route on what is wanted: statements made to the regulator.
      prices: >-
        This is a keyword rule too, but the one request about prices was routed correctly.
      units: >-
        "Latest" appears in one miss, but this line points it at the right tool and was overridden.
    pivot: >-
      The misses share no topic, only a kind of name, and both land in the same tool.
    lesson: system-prompt-routing#keywords
    lab: keyword-rule
