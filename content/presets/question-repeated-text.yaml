title: A rename that reaches too far
summary: replace_all changes tax_code, pretax and the label as well. Use anchored Edits instead.
simulator: builtins
workspace:
  builtins:
    repository: empty
    files:
      payslip.py: |
        def payslip(pretax, tax_code):
            tax = due(pretax, tax_code)
            row("Income tax", tax)
            return pretax - tax
    calls:
      - tool: Read
        input: { file_path: /repo/payslip.py }
      - tool: Edit
        input:
          file_path: /repo/payslip.py
          old_string: tax
          new_string: tax_due
          replace_all: true
