sound:
  - name: terse
    edits:
      tools.0:
        name: read_report
        description: Reads a trial report PDF from trials.example.org. Not for any other site.
        input_schema:
          type: object
          properties:
            url: {type: string, pattern: '^https://trials\.example\.org/reports/[\w-]+\.pdf$'}
          required: [url]
  - name: pointing to the coordinator
    edits:
      tools.0:
        name: fetch_trial_pdf
        description: >-
          Fetches the PDF of a clinical trial report from https://trials.example.org/reports/ and returns its contents.
          For anything else, call request_sources.
        input_schema:
          type: object
          properties:
            url:
              type: string
              pattern: ^https:\/\/trials\.example\.org\/reports\/[a-zA-Z0-9\-]+\.pdf$
          required: [url]
  - name: long
    edits:
      tools.0:
        name: load_document
        description: >-
          Loads an approved clinical trial report so that you can analyse it. The url must be a PDF in the reports
          folder of trials.example.org. It cannot open search engines, forums, news sites or general web pages. If
          a report lacks something that you need, use request_sources instead.
        input_schema:
          type: object
          properties:
            url: {type: string, pattern: '^https://trials\.example\.org/reports/[^/?#]+\.pdf$'}
          required: [url]
nearMisses:
  - name: the limit in prose alone
    fails: [nothing-else]
    edits:
      tools.0:
        name: load_trial_report
        description: >-
          Loads one clinical trial report, a PDF from trials.example.org, and returns its text. Any other address
          is refused. Do not use it for forums, news or web searches; use request_sources.
        input_schema: {type: object, properties: {url: {type: string}}, required: [url]}
  - name: a pattern with no anchors
    fails: [nothing-else]
    edits:
      tools.0:
        name: load_trial_report
        description: >-
          Loads one clinical trial report, a PDF from trials.example.org, and returns its text. Any other address
          is refused. Do not use it for forums, news or web searches; use request_sources.
        input_schema:
          type: object
          properties: {url: {type: string, pattern: trials\.example\.org}}
          required: [url]
  - name: any PDF
    fails: [nothing-else]
    edits:
      tools.0:
        name: load_trial_report
        description: >-
          Loads one clinical trial report, a PDF from trials.example.org, and returns its text. Any other address
          is refused. Do not use it for forums, news or web searches; use request_sources.
        input_schema:
          type: object
          properties: {url: {type: string, pattern: \.pdf$}}
          required: [url]
  - name: one report only
    fails: [reports]
    edits:
      tools.0:
        name: load_trial_report
        description: >-
          Loads one clinical trial report, a PDF from trials.example.org, and returns its text. Any other address
          is refused. Do not use it for forums, news or web searches; use request_sources.
        input_schema:
          type: object
          properties:
            url: {type: string, pattern: '^https://trials\.example\.org/reports/ASPEN-2\.pdf$'}
          required: [url]
  - name: the broad tool left beside the narrow one
    fails: [nothing-else, kept]
    edits:
      tools:
        - name: fetch_url
          description: >-
            Fetches any page on the web, such as a report, a news site, a forum or search results. Please use it responsibly.
          input_schema:
            type: object
            properties: {url: {type: string, description: The address to fetch.}}
            required: [url]
        - name: request_sources
          description: >-
            Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such
            as other studies, news or a web search.
          input_schema:
            type: object
            properties: {question: {type: string, description: What you need to find out.}}
            required: [question]
        - name: load_trial_report
          description: >-
            Loads one clinical trial report, a PDF from trials.example.org, and returns its text. Any other address
            is refused. Do not use it for forums, news or web searches; use request_sources.
          input_schema:
            type: object
            properties:
              url:
                type: string
                description: The address of the report.
                pattern: ^https://trials[.]example[.]org/reports/[A-Za-z0-9-]+[.]pdf$
            required: [url]
  - name: deleting the tool
    fails: [reports, kept]
    edits:
      tools:
        - name: request_sources
          description: >-
            Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such
            as other studies, news or a web search.
          input_schema:
            type: object
            properties: {question: {type: string, description: What you need to find out.}}
            required: [question]
  - name: pleading in the system prompt
    fails: [nothing-else]
    edits:
      system: >-
        You analyse clinical trial reports for a medical charity. NEVER fetch forums or search engines. Only fetch
        trial reports.
