// Prints schemas/policy.schema.json.
import { toJsonSchema } from '@valibot/to-json-schema';
import { policySchema } from '../src/policy/schema.ts';

console.log(JSON.stringify({ title: 'skillwax policy, version 1', ...toJsonSchema(policySchema) }, null, 2));
