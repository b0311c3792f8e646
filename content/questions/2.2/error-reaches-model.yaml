options:
  catch: Catch the exception in the handler to keep the loop alive.
  schema: Declare the category and retry advice in an `outputSchema`.
  snake: Return the failure flag as `is_error` from the handler.
  text: Put the category and retry advice in the result's text block.

questions:
  - id: error-reaches-model-1
    points: [2.2.5]
    frame: today
    difficulty: 3
    scenario: broadband-desk
    stem: |-
      A TypeScript MCP tool, used through the Agent SDK, returns this. The agent knows that the call failed, but retries as though it had never seen the metadata.

      ```ts
      { isError: true,
        content: [{ type: 'text', text: 'Failed.' }],
        structuredContent: {
          errorCategory: 'business', isRetryable: false } }
      ```

      What should you change?
    key: [text]
    why:
      catch: >-
        Nothing was thrown, and the loop is running. Catching matters in a loop of your own, which an
        exception would end.
      schema: >-
        A schema describes structured output. It does not put it in front of the model on an error.
      snake: >-
        That is the spelling for Python's `@tool` and the Messages API. This flag is already working.
      text: >-
        On an error, the model is given the text, and `structuredContent` is reported to be dropped. Text is
        the dependable place.
    pivot: The metadata is only in `structuredContent`, on an error.
    lesson: error-categories#metadata
    facts: [mcp.structured.claude, myth.error-metadata, exam.error-fields]
    lab: error-categories

  - id: error-reaches-model-2
    points: [2.2.1]
    frame: today
    difficulty: 3
    scenario: broadband-desk
    stem: |-
      An in-process tool, written with the Python Agent SDK's `@tool`, returns this. The model reads the text, but your monitoring shows the result as a success.

      ```python
      {"isError": True,
       "content": [{"type": "text", "text":
         "business; not retryable; in minimum term"}]}
      ```

      What should you change?
    key: [snake]
    why:
      catch: >-
        Nothing was thrown. The SDK would turn an exception into an error result in any case.
      schema: An output schema has no effect on whether a result counts as failed.
      snake: >-
        Python's decorator forwards only `content` and `is_error`, so the camel-case key is silently lost.
      text: >-
        They are in the text already, and the model is reading them. Moving them is the fix when they are
        only in `structuredContent`.
    pivot: The handler is Python, and uses the TypeScript spelling.
    lesson: sdk-permissions#availability
    facts: [sdk.custom-errors, myth.python-error]
