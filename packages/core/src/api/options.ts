type JsonType = 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' | 'null';

/** The JSON Schema of one option. The keywords named here shape its TypeScript type; all others are checked too. */
export interface OptionSchema {
  readonly type?: JsonType | readonly JsonType[];
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly OptionSchema[];
  readonly items?: OptionSchema;
  readonly properties?: OptionSchemas;
  readonly required?: readonly string[];
  readonly additionalProperties?: boolean | OptionSchema;
  /** With `path`, users write a path or a glob from their config's root, and the rule gets it from the project's. */
  readonly format?: string;
  readonly [keyword: string]: unknown;
}

export type OptionSchemas = Readonly<Record<string, OptionSchema>>;

type Flat<T> = { [K in keyof T]: T[K] } & {};

type Value<S> = S extends { enum: readonly (infer Member)[] }
  ? Member
  : S extends { anyOf: readonly (infer Choice)[] }
    ? Value<Choice>
    : S extends { type: infer Type }
      ? ValueOfType<Type extends readonly (infer Each)[] ? Each : Type, S>
      : unknown;

type ValueOfType<Type, S> = Type extends 'array'
  ? readonly (S extends { items: infer Item } ? Value<Item> : unknown)[]
  : Type extends 'object'
    ? ObjectValue<S>
    : { string: string; number: number; integer: number; boolean: boolean; null: null }[Type &
        Exclude<JsonType, 'array' | 'object'>];

type ObjectValue<S> = S extends { properties: infer Properties }
  ? Fields<Properties, S extends { required: readonly (infer Name)[] } ? Name : never>
  : Readonly<Record<string, S extends { additionalProperties: infer Each } ? Value<Each> : unknown>>;

type Fields<Schemas, Present> = Flat<
  { readonly [K in keyof Schemas as K extends Present ? K : never]: Value<Schemas[K]> } & {
    readonly [K in keyof Schemas as K extends Present ? never : K]?: Value<Schemas[K]>;
  }
>;

/** The options that a rule receives. One with no default may be absent. */
export type OptionsOf<Schemas> = Fields<
  Schemas,
  { [K in keyof Schemas]: Schemas[K] extends { default: unknown } ? K : never }[keyof Schemas]
>;

export type Options = Readonly<Record<string, unknown>>;
