title: Two account tools that read alike
summary: >-
  The first tool handles bills and the second knows the package. Rename and describe them until each gets its
  own requests.
workspace:
  system: Check the account before you answer.
  tools:
    - name: get_account
      description: Gets account details.
      input_schema:
        type: object
        properties:
          request: { type: string }
    - name: account_info
      description: Gets information on an account.
      input_schema:
        type: object
        properties:
          account_no: { type: string }
  prompts:
    - { text: Send me the latest bill for my account., expected: [get_account] }
    - text: Move the payment date on my account to the 15th.
      expected: [get_account]
    - { text: 'Which package is my account on?', expected: [account_info] }
    - { text: Give me the details of when my contract ends., expected: [account_info] }
