title: Rail ticket support
kind: support
text: >-
  Wexcombe Rail sells tickets and season passes for 140 stations. Its support agent, built on Claude,
  answers about 9,000 chats a day on bookings, seat changes, delay compensation and refunds. The agent
  reaches the booking, timetable and payment systems through MCP tools that the company's own engineers
  maintain, and it can pass a chat to a human adviser. Traffic triples when lines are disrupted, which is
  also when the back-end systems are slowest. The team wants most chats settled without an adviser, and
  reviews a sample of transcripts each week. You are the architect responsible for the agent's tools and
  system prompt.
