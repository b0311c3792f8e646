import type { ModelProfile, ThinkingType } from './models.ts';

const unsupported = { supported: false };
const supported = { supported: true };

/** An item of `GET /v1/models`. Capabilities are the mock's own; dates and limits are not emulated. */
export function modelInfo(model: ModelProfile): Record<string, unknown> {
  const thinks = (type: ThinkingType) => [type, { supported: model.thinking.includes(type) }];
  const types: ThinkingType[] = ['adaptive', 'enabled', 'disabled', 'between_tools'];
  return {
    type: 'model',
    id: model.id,
    display_name: model.name,
    line: model.line,
    lifecycle: 'active',
    created_at: new Date(0).toISOString(),
    deprecated_at: null,
    retires_at: null,
    max_input_tokens: null,
    max_tokens: null,
    capabilities: {
      async_tools: unsupported,
      batch: unsupported,
      citations: unsupported,
      code_execution: unsupported,
      context_management: unsupported,
      effort: {
        ...supported,
        low: supported,
        medium: supported,
        high: supported,
        xhigh: supported,
        max: supported,
      },
      image_input: unsupported,
      pdf_input: unsupported,
      server_tools: { ...unsupported, code_execution: unsupported, web_search: unsupported },
      structured_outputs: unsupported,
      thinking: { ...supported, types: Object.fromEntries(types.map(thinks)) },
    },
  };
}

const DEFAULT_PAGE_SIZE = 20;

export function modelPage(models: ModelProfile[], query: URLSearchParams): Record<string, unknown> {
  const size = Math.max(1, Number(query.get('limit')) || DEFAULT_PAGE_SIZE);
  const indexOf = (parameter: string): number => models.findIndex(({ id }) => id === query.get(parameter));
  const before = indexOf('before_id');
  const rest = before >= 0 ? models.slice(0, before) : models.slice(indexOf('after_id') + 1);
  const page = before >= 0 ? rest.slice(-size) : rest.slice(0, size);
  return {
    data: page.map(modelInfo),
    has_more: rest.length > page.length,
    first_id: page[0]?.id ?? null,
    last_id: page.at(-1)?.id ?? null,
  };
}
