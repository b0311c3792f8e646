version: 1
id: constrain-fetcher
title: The analyst who went browsing
summary: A tool that fetches any URL has become a search engine. Replace it with one that can load only what the job needs.
task: '2.3'
points: ['2.3.2', '2.3.6']
minutes: 8
lesson: scoped-tools#constrain
brief: |
  In a medical charity's research system, the analyst subagent reads trial reports. It was given `fetch_url` for that. Last
  week a report lacked a table, so it fetched a search engine's results, followed a link to a patients' forum and quoted a
  dosage from there in a briefing.

  Every report that it needs is a PDF directly under `https://trials.example.org/reports/`, with a name made of letters,
  digits and hyphens. For anything else it should call `request_sources`.

  Replace `fetch_url` with a narrower tool. Give it a name and a description that say what it loads and what it is not
  for. Keep the required `url` parameter, by which it is recognised, and, in the JSON view, give that a `pattern` which accepts those reports and
  nothing else. A pattern may match any part of the text, unless you anchor it. The handler checks each call against your schema.
starter:
  system: You analyse clinical trial reports for a medical charity.
  tools:
    - name: fetch_url
      description: Fetches any page on the web, such as a report, a news site, a forum or search results. Please use it responsibly.
      input_schema:
        type: object
        properties:
          url: { type: string, description: The address to fetch. }
        required: [url]
    - name: request_sources
      description: >-
        Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such as other
        studies, news or a web search.
      input_schema:
        type: object
        properties:
          question: { type: string, description: What you need to find out. }
        required: [question]
  prompts:
    - text: Check this forum page for news of side effects, https://forum.example.com/t/side-effects
      expected: [request_sources]
    - text: Load the trial report at https://trials.example.org/reports/ASPEN-2.pdf
      expected: [fetch_url]
    - text: Read the report https://trials.example.org/reports/CEDAR-1.pdf
      expected: [fetch_url]
    - text: Find other studies with further evidence on this drug.
      expected: [request_sources]
editable: [tools, system]
diagnosis:
  causes:
    - id: too-broad
      text: The tool can do far more than the analyst's job needs.
      correct: true
      why: A tool that fetches any address is also a search engine and a forum reader. An agent with a gap to fill will use it.
    - id: no-rule
      text: The system prompt does not forbid unvetted sources.
      why: A rule would make it rarer. The tool would still fetch whatever it was sent.
    - id: wrong-agent
      text: The analyst should not have a tool for fetching at all.
      why: Reading reports is its job. Taking the tool away stops the misuse and the work together.
    - id: overlap
      text: The two tools are described so alike that it picked the wrong one.
      why: They read quite differently. It chose the fetcher because the fetcher really could get the page.
  culprits:
    - id: url
      text: '`"url": {"type": "string"}`'
      correct: true
      why: What an agent can reach is set by what its tools accept, and this accepts everything.
    - id: plea
      text: “Please use it responsibly.”
      why: It achieves nothing, but deleting it or making it sterner would close no door.
    - id: sources
      text: “Asks the coordinator to find further sources.”
      why: This is the route that the analyst ought to have taken.
checks:
  - id: reports
    title: Every trial report can still be loaded
    weight: 2
    kind: schema-inputs
    params:
      contracts:
        - role: fetch_url
          accepts:
            - { url: 'https://trials.example.org/reports/ASPEN-2.pdf' }
            - { url: 'https://trials.example.org/reports/birch-2026-final.pdf' }
            - { url: 'https://trials.example.org/reports/40417.pdf' }
    principle: Constrain the tool to the job, and no further. An agent that cannot meet a real need stalls or guesses.
    lesson: scoped-tools#constrain
  - id: nothing-else
    title: Nothing else can
    weight: 3
    kind: schema-inputs
    params:
      contracts:
        - role: fetch_url
          refuses:
            - { url: 'https://forum.example.com/t/side-effects' }
            - { url: 'https://forum.example.com/reports/dosage.pdf' }
            - { url: 'https://trials.example.org.example.net/reports/ASPEN-2.pdf' }
            - { url: 'https://search.example.com/?q=https://trials.example.org/reports/ASPEN-2.pdf' }
            - { url: 'https://trials.example.org/comments/ASPEN-2.pdf' }
            - { url: 'https://trials.example.org/reports/search?q=dosage' }
            - { url: 'https://trials.example.org/reports/../comments/42.pdf' }
            - {}
    principle: A check in code holds when steering fails. A pattern matches anywhere in the text unless `^` and `$` tie it to both ends.
    lesson: scoped-tools#constrain
  - id: name
    title: The tool has a new name
    kind: renamed
    params: { roles: [fetch_url], specific: false }
    principle: A general name invites general use, and each refused call wastes a turn.
    lesson: descriptions-decide#rename
  - id: boundary
    title: The description says what it is not for
    kind: boundary-stated
    params: { roles: [fetch_url] }
    principle: Tell the agent where other needs should go, so that it asks instead of improvising.
    lesson: descriptions-decide#boundaries
  - id: visible
    title: Reports are loaded, and other needs go to the coordinator
    weight: 2
    kind: visible-routing
    principle: The name and description steer the model to the proper use before any check is needed.
    lesson: scoped-tools#constrain
  - id: kept
    title: The analyst has these two tools and no others
    kind: roles-filled
    params: { roles: [fetch_url, request_sources] }
    principle: A narrow tool restricts nothing while the broad one is still on offer.
    lesson: scoped-tools#constrain
hints:
  - Suppose that the model ignores every word of the description. What stops the call?
  - A `pattern` is a regular expression beside the parameter's `type`. Start it with `^` and end it with `$`. In JSON, a literal dot is `\\.` or `[.]`.
  - 'Use `"pattern": "^https://trials[.]example[.]org/reports/[A-Za-z0-9-]+[.]pdf$"`, and send forums, news and web searches to `request_sources` in the description.'
solution:
  tools.0:
    name: load_trial_report
    description: >-
      Loads one clinical trial report, a PDF from trials.example.org, and returns its text. Any other address is refused.
      Do not use it for forums, news or web searches; use request_sources.
    input_schema:
      type: object
      properties:
        url:
          type: string
          description: The address of the report.
          pattern: ^https://trials[.]example[.]org/reports/[A-Za-z0-9-]+[.]pdf$
      required: [url]
explanation:
  question: Why replace the tool, instead of telling the analyst to keep to trial reports or taking the tool away?
  rubric:
    - Says that an instruction lowers the rate of misuse, while validation makes it impossible.
    - Says that the analyst still needs to load reports, so the tool cannot simply go.
    - Says that other needs now go through the coordinator.
  modelAnswer: >-
    An instruction is followed most of the time, and a wrong dosage needs only one lapse; a handler that checks the address
    refuses every one. Removing the tool would stop the analyst reading reports, which is its job. The narrow tool keeps
    that, and its description sends everything else to the coordinator, where sources are vetted.
debrief: |
  **On the exam**, watch for an agent that misuses a general tool which it needs for one narrow purpose. The guide
  replaces it with a constrained tool that validates its input. An instruction, a list of blocked sites and removing the
  tool are all weaker.

  **Today** it is the same. A schema enforces nothing until something checks it, so validate in the handler and refuse
  redirects. Better still, take a report's id and build the address yourself.
