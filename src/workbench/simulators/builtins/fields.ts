import { inputSchemas } from '../../../../sandbox/builtins/inputs.ts';
import type { BuiltInCall } from '../../../../sandbox/builtins/schema.ts';
import { z } from '../../../../sandbox/zod.ts';

export interface InputField {
  name: string;
  control: 'text' | 'lines' | 'number' | 'flag' | 'choice';
  choices: string[];
  required: boolean;
  /** Shown without opening "More parameters". */
  common: boolean;
}

const MULTILINE = ['content', 'old_string', 'new_string'];
const COMMON = ['output_mode', 'replace_all'];

function controlFor(name: string, schema: z.ZodType): InputField['control'] {
  if (schema instanceof z.ZodBoolean) return 'flag';
  if (schema instanceof z.ZodNumber) return 'number';
  if (schema instanceof z.ZodEnum) return 'choice';
  return MULTILINE.includes(name) ? 'lines' : 'text';
}

/** The form for a tool, read off its input schema. Lists have no control, as only Bash takes one. */
export function fieldsFor(tool: BuiltInCall['tool']): InputField[] {
  return Object.entries<z.ZodType>(inputSchemas[tool].shape).flatMap(([name, declared]) => {
    const required = !(declared instanceof z.ZodOptional);
    const schema = declared instanceof z.ZodOptional ? (declared.unwrap() as z.ZodType) : declared;
    if (schema instanceof z.ZodArray) return [];
    const choices = schema instanceof z.ZodEnum ? schema.options.map(String) : [];
    return {
      name,
      control: controlFor(name, schema),
      choices,
      required,
      common: required || COMMON.includes(name),
    };
  });
}

/** Keeps the parameters that the new tool also takes. */
export function withTool({ input }: BuiltInCall, tool: BuiltInCall['tool']): BuiltInCall {
  const kept = Object.entries(input).filter(([name]) => Object.hasOwn(inputSchemas[tool].shape, name));
  return { tool, input: Object.fromEntries(kept) };
}

/** A blank optional parameter is left out of the call, and a blank required one is sent as empty text. */
export function withValue(
  { tool, input }: BuiltInCall,
  { name, required }: InputField,
  value: unknown,
): BuiltInCall {
  const { [name]: _replaced, ...others } = input;
  return { tool, input: value === '' && !required ? others : { ...input, [name]: value } };
}

/** `-n` is the one flag that is on unless it is turned off. */
export const flagDefault = ({ name }: InputField): boolean => name === '-n';
