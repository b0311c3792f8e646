title: A study plan
summary: Domain 2 in seven sittings, or in one long evening if that is all you have.
group: Before the exam
order: 2
blocks:
  - heading: With a week
    text: |
      Allow about an hour a day. Start each sitting after the first with [review](../../review/), which takes a few minutes.
      If you give [your progress page](../../progress/) an exam date, it sets the pace for you.

      | Day | Read and run | Then |
      |---|---|---|
      | 1 | The [diagnostic](../../practice/diagnostic/) and the [primer](../../learn/tool-use-loop/) | Note your two weakest task statements |
      | 2 | [Tool interfaces](../../learn/descriptions-decide/), with the core labs | [Practise 2.1](../../practice/2.1/) |
      | 3 | [Structured errors](../../learn/error-categories/), with the core labs | [Practise 2.2](../../practice/2.2/) |
      | 4 | [Distribution and `tool_choice`](../../learn/roster-size/), with the core labs | [Practise 2.3](../../practice/2.3/) |
      | 5 | [MCP](../../learn/mcp-scopes/), with the core labs | [Practise 2.4](../../practice/2.4/) |
      | 6 | [Built-in tools](../../learn/grep-and-glob/), with the core labs | [Practise 2.5](../../practice/2.5/) |
      | 7 | A 30-question [mock exam](../../exam/) | Read every explanation, then [the differences](../differences/) |
  - heading: With one evening
    text: |
      1. Take the [diagnostic](../../practice/diagnostic/), and read the explanations of the ones you got right as well.
      2. Read the lessons for your weakest task statement.
      3. Read [the differences](../differences/). If you use Claude Code daily, this is where experience can cost you marks.
      4. Go through the [cheat sheet](../cheat-sheet/), then sit a 15-question [mock exam](../../exam/).
  - heading: Reading a question
    text: |
      Candidates report that the wrong options are often things that a competent engineer might do. Before
      you look at the options, find two things in the stem: the evidence that locates the fault, and what is being asked
      for. A *first* step, a *guarantee* and a *root cause* can have three different answers in one situation.

      Then ask of each option what would have to be true for it to be right, and whether the stem says so. If the stem
      tells you that the descriptions are already thorough, rewriting them is not the answer, however sound that advice
      usually is.
  - heading: Believing your score
    text: |
      A question that you have seen measures your memory of it. The readiness figure on your progress page therefore counts
      only your first meeting with each question or family, and gives a range. Nobody has calibrated our questions against
      the real exam, so use it to find weak spots and to see whether you are improving.
