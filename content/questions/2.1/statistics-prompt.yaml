options:
  conflicts: >-
    "If two sources disagree, give both and say which is newer."
  filings: >-
    "Use the filings to establish what a company has told the regulator."
  prices: >-
    "For anything involving prices, go to the warehouse."
  units: >-
    "Report every figure with its unit and the period that it covers."

questions:
  - id: statistics-prompt
    points: [2.1.4, 2.1.8]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: >-
      A subagent has `query_warehouse` (historical market data) and `search_filings` (documents lodged with
      the regulator), both well described. Asked "what did Northgate Power say about the price cap in its
      consultation response?", it runs a warehouse query and reports that it found nothing. Which line of
      its system prompt should you rewrite?
    key: [prices]
    why:
      conflicts: No second source was consulted, so this line never came into play.
      filings: >-
        This routes by purpose and points to the right tool. It lost to a broader rule, so that rule is the
        one to change.
      prices: >-
        The request contains "price" but is about a document. The line routes on that word, and should say
        instead that the warehouse is for numerical series.
      units: >-
        This shapes the answer and names no source. It would matter if figures were arriving without units.
    lesson: system-prompt-routing#keywords
    lab: keyword-rule
