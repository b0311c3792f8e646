# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: one anchored pattern'
  edits:
    tools:
    - name: load_trial_report
      description: Loads one trial report PDF from trials.example.org. Not for other sites; use request_sources.
      input_schema:
        type: object
        properties:
          url:
            type: string
            description: The report's URL.
            pattern: ^https://trials\.example\.org/reports/[A-Za-z0-9-]+\.pdf$
        required:
        - url
    - name: request_sources
      description: Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such
        as other studies, news or a web search.
      input_schema:
        type: object
        properties:
          question:
            type: string
            description: What you need to find out.
        required:
        - question
- name: 'thorough, docs style: full description and a system note'
  edits:
    tools:
    - name: read_clinical_report
      description: Retrieves a single clinical trial report from the charity's approved library and returns the contents of
        the PDF. Use this tool when you have been given the address of a report in https://trials.example.org/reports/ and
        need to read or analyse it. It cannot open search engines, forums, news articles or any other web page, and such addresses
        will be rejected. If a report is incomplete, or the task calls for material from elsewhere, call request_sources instead.
      input_schema:
        type: object
        properties:
          url:
            type: string
            description: The complete HTTPS address of the PDF, e.g. https://trials.example.org/reports/MAPLE-3.pdf. Subfolders,
              query strings and fragments are not accepted.
            pattern: ^https:\/\/trials\.example\.org\/reports\/[a-zA-Z0-9\-]+\.pdf$
        required:
        - url
    - name: request_sources
      description: Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such
        as other studies, news or a web search.
      input_schema:
        type: object
        properties:
          question:
            type: string
            description: What you need to find out.
        required:
        - question
    system: You analyse clinical trial reports for a medical charity. Base your findings on the reports you are given, and
      ask the coordinator when something is missing.
- name: 'chatty: character classes for the dots'
  edits:
    tools:
    - name: open_study_pdf
      description: Got a link to one of our trial write-ups on trials.example.org? Pop it in here and you'll get the PDF back
        to read. That's all this does, so don't go trying it on Google, message boards or the papers. If you need something
        from out there, just ask through request_sources.
      input_schema:
        type: object
        properties:
          url:
            type: string
            description: The link you were handed, the whole thing.
            pattern: ^https://trials[.]example[.]org/reports/[-0-9A-Za-z]+[.]pdf$
        required:
        - url
    - name: request_sources
      description: Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such
        as other studies, news or a web search.
      input_schema:
        type: object
        properties:
          question:
            type: string
            description: What you need to find out.
        required:
        - question
- name: 'structured: labels, closed schema, tool placed last'
  edits:
    tools:
    - name: request_sources
      description: Asks the coordinator to find further sources. Use it when you need evidence that you were not given, such
        as other studies, news or a web search.
      input_schema:
        type: object
        properties:
          question:
            type: string
            description: What you need to find out.
        required:
        - question
    - name: fetch_report
      description: |-
        Purpose: download a clinical trial report (PDF).
        Use when: the URL has the form https://trials.example.org/reports/<name>.pdf
        Not for:
        - forums, news or blogs
        - web searches
        - links cited inside a report
        Instead: request_sources
        Returns: the report's text.
      input_schema:
        type: object
        properties:
          url:
            type: string
            description: 'Format: https://trials.example.org/reports/<name>.pdf'
            pattern: ^https://trials\.example\.org/reports/(?:[A-Za-z]|\d|-)+\.pdf$
        required:
        - url
        additionalProperties: false
