title: The exam
summary: Its format, how it is scored, and how much of it this site covers.
group: Before the exam
order: 1
blocks:
  - text: |
      This page follows version 1.0 of the exam guide, dated July 2026, which we read in public transcriptions.
      The guide can change without notice, so check the
      [official page](https://anthropic-partners.skilljar.com/claude-certified-architect-foundations-certification)
      before you book.

      | Topic | What the guide says |
      |---|---|
      | Name | Claude Certified Architect – Foundations (CCAR-F) |
      | Who it is for | Solution architects with about six months of hands-on work, or more |
      | Length | 60 questions in two hours |
      | Questions | Single-answer and multiple-response. Each tells you how many options to pick. |
      | Pass mark | 720, on a scale that runs from 100 to 1,000 |
      | Report | Pass or fail, your scaled total, and a percentage for each domain. The total alone decides. |
      | Where | Pearson VUE, at a centre or proctored online, with no notes or devices |
      | Fee | $125 an attempt |
      | Retakes | After 14 days, then 30, then 90, and no more than four attempts in 12 months |
      | Validity | 12 months. Renewing on time is a free assessment with no proctor. |

      The guide does not say how many right answers make 720, whether a multiple-response question earns partial
      credit, or whether a wrong guess costs anything. Treat any figure that you see for those as someone's assumption.
      Ours are that multiple-response is all or nothing and that guessing is free.
  - heading: The five domains
    text: |
      Toolwright teaches Domain 2. **It is not enough on its own to pass:** the other four domains make up 82% of the
      exam. The weights are approximate, and the question counts are worked out from them.
    listing: domains
  - text: |
      Your work here does carry over. These tasks from other domains rest on it, though each asks more than we teach:

      | Task | Start with |
      |---|---|
      | 1.1, the agent loop | [The tool-use loop](../../learn/tool-use-loop/#loop) |
      | 1.3, spawning subagents | [Fewer tools for each agent](../../learn/roster-size/#delegation) |
      | 1.5, hooks | [Permissions in the Agent SDK](../../learn/sdk-permissions/#hooks) |
      | 4.3, structured output through tools | [What `tool_choice` guarantees](../../learn/tool-choice/#any) |
      | 5.3, errors between agents | [Recover locally, report honestly](../../learn/subagent-recovery/#escalate) |
  - heading: The six scenarios
    text: |
      Questions are grouped under four scenarios, drawn from these six. Domain 2 is a main domain of three, so you will
      meet at least one of them.
    listing: scenarios
  - heading: What you can leave out
    text: |
      Of the things near tool design, the guide rules out hosting MCP servers, the details of OAuth, streaming, rate limits
      and price arithmetic, how tokens are counted, computer use, and prompt caching beyond knowing that it exists. Our
      lessons on some of those are marked "beyond the exam".
  - heading: Confidentiality
    text: |
      Candidates agree not to share the exam's questions, options or scenarios, and can lose the credential if they do.
      Every question here is original. Please do not send us any that you remember from the real one.
