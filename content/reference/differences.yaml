title: The exam and the product today
summary: The guide dates from July 2026, and the product has moved. In the exam, give the guide's answer.
group: Before the exam
order: 4
blocks:
  - heading: Topic by topic
    listing: differences
  - heading: Claims that you may have read
    text: Each of these is wrong, out of date, or a rule of thumb dressed as a law.
    listing: myths
